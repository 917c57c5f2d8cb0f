package syntax

import (
	"reflect"
	"slices"
	"testing"

	"hiverewrite/grammar/base"
	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/script"
)

// checkModesAgree checks that the compiled lookahead and ANTLR's SLL and LL modes give one tree, or all refuse.
func checkModesAgree(t *testing.T, p *parser, st *script.Statement) {
	t.Helper()
	p.Types = appendTypes(p.Types[:0], st)
	read := func(mode base.Mode) []base.Node {
		p.Mode = mode
		p.Reset()
		if p.recognize() != 0 {
			return nil
		}
		return slices.Clone(p.Nodes)
	}
	compiled, sll, ll := read(base.Compiled), read(base.SLL), read(base.LL)
	if !slices.Equal(compiled, sll) || !slices.Equal(sll, ll) {
		t.Errorf("the modes differ, with %d nodes compiled, %d in SLL and %d in LL: %s", len(compiled), len(sll), len(ll), st.Text)
	}
}

// checkTrees checks that an error lies in the text, and otherwise that each
// span in the ast starts and ends with a token and lies within its parent's.
func checkTrees(t *testing.T, st *script.Statement) {
	t.Helper()
	statement, err := Parse(st)
	tree, treeErr := ParseTree(st)
	if err != nil {
		if err.Message == "" || !(ast.Span{End: len(st.Text)}).Contains(err.Span) || treeErr == nil || *treeErr != *err {
			t.Errorf("%q: got %+v and %+v", st.Text, err, treeErr)
		}
		return
	}
	if tree.Root.First != 0 || tree.Root.Last != len(st.Tokens)-1 {
		t.Errorf("%q: the root has the tokens %d to %d", st.Text, tree.Root.First, tree.Root.Last)
	}
	starts, ends := map[int]bool{}, map[int]bool{}
	for _, token := range st.Tokens {
		starts[int(token.Start)], ends[int(token.End)] = true, true
	}
	var visit func(v reflect.Value, outer ast.Span)
	visit = func(v reflect.Value, outer ast.Span) {
		switch v.Kind() {
		case reflect.Pointer, reflect.Interface:
			visit(v.Elem(), outer)
		case reflect.Slice:
			for i := range v.Len() {
				visit(v.Index(i), outer)
			}
		case reflect.Struct:
			if s, ok := v.Interface().(ast.Span); ok && s != (ast.Span{}) && (!outer.Contains(s) || !starts[s.Start] || !ends[s.End]) {
				t.Errorf("%q: the span %v is misplaced in %v", st.Text, s, outer)
			}
			own := outer
			for field, value := range v.Fields() {
				if field.Anonymous {
					own = value.Interface().(ast.Span)
				}
				// An operand's span leaves these out.
				if field.Anonymous || slices.Contains([]string{"Keywords", "On", "Using"}, field.Name) {
					visit(value, outer)
				} else {
					visit(value, own)
				}
			}
		}
	}
	visit(reflect.ValueOf(statement), ast.Span{End: len(st.Text)})
}

func benchmarkScripts(b *testing.B, texts ...string) {
	size := 0
	for _, text := range texts {
		size += len(text)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		for _, text := range texts {
			statements, _ := script.Split(text)
			for i := range statements {
				if statements[i].Command {
					continue
				}
				if _, err := Parse(&statements[i]); err != nil {
					b.Fatal(err.Message)
				}
			}
		}
	}
}
