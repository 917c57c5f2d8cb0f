package shell

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A snippet is one piece of SQL that a script gives to Hive.
type snippet struct {
	text
	// offset is where it starts in the script.
	offset int
	// prelude is SQL that does what the command's flags do, such as USE for --database.
	prelude string
	// callers has the offsets of the commands that give it to Hive, if it is a variable's value.
	callers []int
	// doubt says why the snippet must be left alone.
	doubt error
}

// A site is a node of the script, with what surrounds it.
type site[T syntax.Node] struct {
	node       T
	backquoted bool
}

// A finder gathers the snippets of one script.
type finder struct {
	script      string
	calls       []site[*syntax.Stmt]
	pipedFrom   map[*syntax.Stmt]*syntax.Stmt
	assignments map[string][]site[*syntax.Assign]
	uses        map[string][]*syntax.ParamExp
	// escapes holds the variables that are exported, or set in some other way than by =.
	escapes map[string]bool
	// harmless holds the uses that give a variable whole to Hive, or print it.
	harmless map[*syntax.ParamExp]bool
	// preludes holds, for each variable given to Hive, the prelude of each call.
	preludes map[string][]string
	// callers holds the offsets of those calls.
	callers  map[string][]int
	snippets []*snippet
}

// find returns the snippets of a script in order.
func find(script string) ([]*snippet, error) {
	file, err := syntax.NewParser(syntax.KeepComments(true)).Parse(strings.NewReader(parsable(script)), "")
	if err != nil {
		return nil, err
	}
	f := &finder{
		script:      script,
		pipedFrom:   make(map[*syntax.Stmt]*syntax.Stmt),
		assignments: make(map[string][]site[*syntax.Assign]),
		uses:        make(map[string][]*syntax.ParamExp),
		escapes:     make(map[string]bool),
		harmless:    make(map[*syntax.ParamExp]bool),
		preludes:    make(map[string][]string),
		callers:     make(map[string][]int),
	}
	f.survey(file)
	for _, call := range f.calls {
		f.visitCall(call)
	}
	for name, preludes := range f.preludes {
		f.visitVariable(name, preludes)
	}
	directives := directivesIn(file, script)
	for _, s := range f.snippets {
		s.prelude = directives.covering(s) + s.prelude
		s.prepareLayout()
	}
	slices.SortFunc(f.snippets, func(a, b *snippet) int { return a.offset - b.offset })
	return f.snippets, nil
}

// parsable hides bytes that the parser refuses and the shell passes on, keeping every offset.
func parsable(script string) string {
	masked := []byte(script)
	for i, c := range masked {
		if c >= 0x80 {
			masked[i] = '%'
		}
	}
	if strings.HasPrefix(script, "\ufeff") {
		copy(masked, "   ")
	}
	return string(masked)
}

// surroundings is what the nodes above a node mean for it.
type surroundings struct {
	backquoted bool
	// captured output goes somewhere other than the script's own.
	captured bool
}

func (f *finder) survey(file *syntax.File) {
	stack := []surroundings{{}}
	syntax.Walk(file, func(node syntax.Node) bool {
		if node == nil {
			stack = stack[:len(stack)-1]
			return true
		}
		around := stack[len(stack)-1]
		switch node := node.(type) {
		case *syntax.CmdSubst:
			around = surroundings{around.backquoted || node.Backquotes, true}
		case *syntax.ProcSubst:
			around.captured = true
		case *syntax.BinaryCmd:
			if node.Op == syntax.Pipe || node.Op == syntax.PipeAll {
				around.captured = true
				f.pipedFrom[node.Y] = node.X
			}
		case *syntax.Stmt:
			around.captured = around.captured || slices.ContainsFunc(node.Redirs, func(r *syntax.Redirect) bool { return r.Op != syntax.DplOut })
			if call, ok := node.Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 {
				f.calls = append(f.calls, site[*syntax.Stmt]{node, around.backquoted})
				f.surveyCall(call, around)
			}
		case *syntax.Assign:
			if node.Name != nil {
				f.assignments[node.Name.Value] = append(f.assignments[node.Name.Value], site[*syntax.Assign]{node, around.backquoted})
			}
		case *syntax.DeclClause:
			exported := node.Variant.Value == "export"
			for _, arg := range node.Args {
				if arg.Name == nil {
					exported = exported || literal(arg.Value) != "-r"
				} else if exported {
					f.escapes[arg.Name.Value] = true
				}
			}
		case *syntax.ParamExp:
			if node.Param != nil {
				f.uses[node.Param.Value] = append(f.uses[node.Param.Value], node)
			}
		}
		stack = append(stack, around)
		return true
	})
}

func (f *finder) surveyCall(call *syntax.CallExpr, around surroundings) {
	for _, assign := range call.Assigns {
		f.escapes[assign.Name.Value] = true
	}
	if literal(call.Args[0]) == "echo" && !around.captured {
		for _, arg := range call.Args[1:] {
			for _, use := range variablesIn(arg) {
				f.harmless[use] = true
			}
		}
	}
}

func (f *finder) visitCall(call site[*syntax.Stmt]) {
	args := f.hiveArguments(call.node.Cmd.(*syntax.CallExpr).Args)
	if args == nil {
		return
	}
	prelude, words, readsInput := readFlags(args[1:])
	for _, word := range words {
		f.visitWord(word, prelude, call.backquoted)
	}
	if !readsInput {
		return
	}
	input := inputOf(call.node)
	if from := f.pipedFrom[call.node]; input == nil && from != nil {
		input = catInput(from)
	}
	switch {
	case input == nil:
	case input.Op == syntax.WordHdoc:
		f.visitWord(input.Word, prelude, call.backquoted)
	default:
		s := f.add(input.Pos(), prelude, call.backquoted)
		s.doubt = s.addHereDocument(input)
	}
}

// hiveArguments returns the words from hive or beeline on, or nil when another
// command runs. Those that pass the words to a second shell, such as ssh, do not count.
func (f *finder) hiveArguments(args []*syntax.Word) []*syntax.Word {
	for len(args) > 0 {
		if f.isHive(args[0], true) {
			return args
		}
		switch name := literal(args[0]); {
		case name == "sudo" && len(args) > 2 && literal(args[1]) == "-u":
			args = args[3:]
		case name == "timeout" && len(args) > 1:
			args = args[2:]
		case name == "sudo" || name == "exec" || name == "nohup" || name == "command" || name == "nice":
			args = args[1:]
		default:
			return nil
		}
	}
	return nil
}

func (f *finder) isHive(word *syntax.Word, followVariable bool) bool {
	if word == nil {
		return false
	}
	if use := loneVariable(word); use != nil && followVariable {
		assignments := f.assignments[use.Param.Value]
		return len(assignments) > 0 && !slices.ContainsFunc(assignments, func(a site[*syntax.Assign]) bool {
			return !f.isHive(a.node.Value, false)
		})
	}
	spelled := spell(word)
	name := path.Base(spelled)
	return (name == "hive" || name == "beeline") && !strings.ContainsAny(spelled, " \t\n")
}

func (f *finder) add(at syntax.Pos, prelude string, backquoted bool) *snippet {
	s := &snippet{text: text{script: f.script, backquoted: backquoted}, offset: offset(at), prelude: prelude}
	f.snippets = append(f.snippets, s)
	return s
}

func (f *finder) visitWord(word *syntax.Word, prelude string, backquoted bool) {
	use := loneVariable(word)
	if _, unquoted := word.Parts[0].(*syntax.ParamExp); use != nil && !unquoted && f.assignments[use.Param.Value] != nil {
		f.harmless[use] = true
		f.preludes[use.Param.Value] = append(f.preludes[use.Param.Value], prelude)
		f.callers[use.Param.Value] = append(f.callers[use.Param.Value], offset(word.Pos()))
		return
	}
	s := f.add(word.Pos(), prelude, backquoted)
	s.doubt = s.addValue(word)
}

// addValue reads a string, or $(cat <<EOF ...).
func (s *snippet) addValue(word *syntax.Word) error {
	if parts := flatten(word); len(parts) == 1 {
		if command, ok := parts[0].(*syntax.CmdSubst); ok && len(command.Stmts) == 1 {
			if input := catInput(command.Stmts[0]); input != nil && input.Op != syntax.WordHdoc {
				s.backquoted = s.backquoted || command.Backquotes
				return s.addHereDocument(input)
			}
		}
	}
	if strings.Trim(spell(word), unknown+" \t\r\n;") == "" && len(word.Parts) > 0 && strings.Contains(spell(word), unknown) {
		return errors.New("it is put together when the script runs")
	}
	return s.addWord(word)
}

// visitVariable takes the strings assigned to a variable, provided that each
// is a whole script and that nothing but Hive depends on its text.
func (f *finder) visitVariable(name string, preludes []string) {
	var doubt error
	switch assignments := f.assignments[name]; {
	case slices.ContainsFunc(assignments, func(a site[*syntax.Assign]) bool {
		return a.node.Append || a.node.Index != nil || a.node.Array != nil
	}):
		doubt = fmt.Errorf("$%s is built in pieces", name)
	case f.escapes[name]:
		doubt = fmt.Errorf("$%s is exported, or declared with options", name)
	case slices.ContainsFunc(f.uses[name], func(use *syntax.ParamExp) bool { return !f.harmless[use] }):
		doubt = fmt.Errorf("$%s is also used in other ways", name)
	case len(slices.Compact(preludes)) > 1:
		doubt = fmt.Errorf("$%s runs with different databases or settings", name)
	}
	for _, a := range f.assignments[name] {
		if a.node.Value == nil {
			continue
		}
		s := f.add(a.node.Value.Pos(), preludes[0], a.backquoted)
		if s.callers, s.doubt = f.callers[name], doubt; doubt == nil {
			s.doubt = s.addValue(a.node.Value)
		}
	}
}

// inputOf returns the here-document or here-string that a command reads.
func inputOf(stmt *syntax.Stmt) *syntax.Redirect {
	var input *syntax.Redirect
	for _, r := range stmt.Redirs {
		if r.N != nil && r.N.Value != "0" {
			continue
		}
		switch r.Op {
		case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
			input = r
		case syntax.RdrIn, syntax.DplIn, syntax.RdrInOut:
			input = nil
		}
	}
	return input
}

// catInput returns the input of a plain cat.
func catInput(stmt *syntax.Stmt) *syntax.Redirect {
	if call, ok := stmt.Cmd.(*syntax.CallExpr); ok && len(call.Args) == 1 && literal(call.Args[0]) == "cat" && len(stmt.Redirs) == 1 {
		return inputOf(stmt)
	}
	return nil
}
