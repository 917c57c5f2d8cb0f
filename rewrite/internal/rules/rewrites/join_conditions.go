package rewrites

import (
	"slices"

	"hiverewrite/rewrite/internal/ast"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/edit"
	"hiverewrite/rewrite/internal/props"
)

// A placedConjunct is a condition of an ON, with the operand's place at which
// all that it names has been joined.
type placedConjunct struct {
	expr *ast.Expr
	// old is the place of the ON that holds it now.
	old, place int
	// joins is set when it equates the operand at place with an earlier one.
	joins bool
	// rewritten replaces its text when it is bridged.
	rewritten []edit.Piece
}

// conditionEdits moves the ON conditions of the places from low to high so that
// each names only the operands before it. It reports false if one cannot move.
func (r *joinRun) conditionEdits(order []*bind.Source, low, high int) ([]edit.Edit, bool) {
	if r.byWhere {
		return nil, true
	}
	low = max(low, 1)
	var conjuncts []placedConjunct
	for _, clause := range r.c.Clauses(r.from) {
		if clause.Join == nil || clause.Join.Index < low || clause.Join.Index > high {
			continue
		}
		for _, e := range clause.Conjuncts {
			placed, ok := r.placeConjunct(clause, e, order)
			if !ok {
				return nil, false
			}
			placed.place = max(placed.place, low)
			conjuncts = append(conjuncts, placed)
		}
	}
	r.bridgeConjuncts(conjuncts, order)
	if edits, ok := r.moveClauses(conjuncts, low, high); ok {
		return edits, true
	}
	return r.moveConjuncts(conjuncts, low, high)
}

func (r *joinRun) placeOf(s *bind.Source, order []*bind.Source) int {
	if s.From != r.from {
		return 0
	}
	if s.Index < r.first {
		return s.Index
	}
	return r.first + slices.IndexFunc(order, func(o *bind.Source) bool { return o.Index == s.Index })
}

func (r *joinRun) placeConjunct(clause *props.Clause, e *ast.Expr, order []*bind.Source) (placedConjunct, bool) {
	placed := placedConjunct{expr: e, old: clause.Join.Index}
	sources, bound := clause.Scope.Sources(e)
	for _, s := range sources {
		placed.place = max(placed.place, r.placeOf(s, order))
	}
	placed.joins = slices.ContainsFunc(r.keys, func(key joinKey) bool { return key.Conjunct == e })
	// An unqualified column can turn ambiguous, so it must see the same operands as before.
	doubtful := ast.Find(e, func(x *ast.Expr) bool {
		if x.Kind != ast.Column {
			return false
		}
		column, fields := clause.Scope.Root(x)
		return column.Source == nil || fields == len(x.Parts)-1 && (column.Source.From != r.from || !column.OnlyIn())
	})
	if bound && doubtful == nil {
		return placed, true
	}
	placed.joins, placed.place = placed.joins && placed.place == placed.old, placed.old
	return placed, !slices.ContainsFunc(order[:placed.old-r.first+1], func(s *bind.Source) bool { return s.Index > placed.old })
}

// bridgeConjuncts rewrites s = h as s = p for an operand s that comes before h,
// and has no key of that class to the operands ahead of it.
func (r *joinRun) bridgeConjuncts(conjuncts []placedConjunct, order []*bind.Source) {
	for i, s := range order {
		ahead := order[:i]
		var joined []int
		for _, key := range r.keys {
			if key.connects && key.Left.Source == s && r.ahead(key.Right.Source, ahead) {
				joined = append(joined, key.class)
			}
		}
		for _, key := range r.keys {
			if key.Left.Source != s || slices.Contains(joined, key.class) {
				continue
			}
			via := r.bridge(key, ahead)
			at := slices.IndexFunc(conjuncts, func(c placedConjunct) bool { return c.expr == key.Conjunct })
			if via == nil || at < 0 || !qualified(key.Left.Expr) || !qualified(via.Right.Expr) {
				continue
			}
			whole, hub := key.Conjunct.Span, key.Right.Expr.Span
			conjuncts[at].place = r.first + i
			conjuncts[at].rewritten = []edit.Piece{
				edit.Copy(ast.Span{Start: whole.Start, End: hub.Start}),
				edit.Copy(via.Right.Expr.Span),
				edit.Copy(ast.Span{Start: hub.End, End: whole.End}),
			}
			joined = append(joined, key.class)
		}
	}
}

func qualified(column *ast.Expr) bool { return len(column.Bare().Parts) > 1 }

// moveClauses moves whole ON clauses, if that leaves one that joins at each place.
func (r *joinRun) moveClauses(conjuncts []placedConjunct, low, high int) ([]edit.Edit, bool) {
	placeOf := map[int]int{}
	for _, c := range conjuncts {
		if c.rewritten != nil {
			return nil, false
		}
		placeOf[c.old] = max(placeOf[c.old], c.place)
	}
	var edits []edit.Edit
	operands := r.from.AST.Operands
	for place := low; place <= high; place++ {
		i := slices.IndexFunc(conjuncts, func(c placedConjunct) bool { return c.joins && c.place == place && placeOf[c.old] == place })
		if i < 0 {
			return nil, false
		}
		if old := conjuncts[i].old; old != place {
			edits = append(edits, edit.Replace(operands[place].On.Span, edit.Copy(operands[old].On.Span)))
		}
	}
	return edits, true
}

// moveConjuncts writes each ON anew from the conditions that belong at its place.
func (r *joinRun) moveConjuncts(conjuncts []placedConjunct, low, high int) ([]edit.Edit, bool) {
	var edits []edit.Edit
	for place := low; place <= high; place++ {
		on := r.from.AST.Operands[place].On
		var pieces []edit.Piece
		joins := false
		for _, c := range conjuncts {
			if c.place != place {
				continue
			}
			if joins = joins || c.joins; len(pieces) > 0 {
				pieces = append(pieces, r.c.Source.And(on))
			}
			switch {
			case c.rewritten != nil:
				pieces = append(pieces, c.rewritten...)
			case c.expr.Kind == ast.Or:
				pieces = append(pieces, edit.Text("("), edit.Copy(c.expr.Span), edit.Text(")"))
			default:
				pieces = append(pieces, edit.Copy(c.expr.Span))
			}
		}
		if !joins {
			return nil, false
		}
		edits = append(edits, edit.Replace(on.Expr.Span, pieces...))
	}
	return edits, true
}
