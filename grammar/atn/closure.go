package atn

// A Stack holds the states to return to, innermost first, in two bytes each.
// It is a string so that a Position can be a map key.
type Stack string

// Push returns the stack with state on top.
func (s Stack) Push(state int) Stack {
	return Stack([]byte{byte(state >> 8), byte(state)}) + s
}

// Pop returns the top state and the rest.
func (s Stack) Pop() (int, Stack) {
	return int(s[0])<<8 | int(s[1]), s[2:]
}

// A Position is a place in a parse. Below the bottom of its stack a rule may
// return to any of its callers, as in ANTLR's SLL mode.
type Position struct {
	State int
	Stack Stack
}

// Closure lists the positions that wait for a token, or have read EOF, and that from reaches without reading one.
func (n *Network) Closure(from ...Position) []Position {
	var found []Position
	seen := make(map[Position]bool, 64)
	var visit func(Position)
	visit = func(p Position) {
		s := &n.States[p.State]
		// Every cycle reads a token or leaves a rule, so only those states need remembering.
		if s.Tokens != nil || s.Stop {
			if seen[p] {
				return
			}
			seen[p] = true
		}
		switch {
		case s.Tokens != nil:
			found = append(found, p)
		case s.Call >= 0:
			visit(Position{s.Call, p.Stack.Push(s.Next)})
		case !s.Stop:
			for _, next := range s.Epsilon {
				visit(Position{next, p.Stack})
			}
		case p.Stack != "":
			next, rest := p.Stack.Pop()
			visit(Position{next, rest})
		case len(n.Returns[s.Rule]) == 0:
			found = append(found, p)
		default:
			for _, next := range n.Returns[s.Rule] {
				visit(Position{State: next})
			}
		}
	}
	for _, p := range from {
		visit(p)
	}
	return found
}

// Step returns the closure of the positions that can take the token, once they have.
func (n *Network) Step(from []Position, token int) []Position {
	var moved []Position
	for _, p := range from {
		if s := &n.States[p.State]; s.Matches(token) {
			moved = append(moved, Position{s.Next, p.Stack})
		}
	}
	return n.Closure(moved...)
}
