package base

import (
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// A Mode is a way to choose between alternatives that one token does not tell apart.
type Mode uint8

// The modes. SLL and LL are there for tests to check Compiled against.
const (
	// Compiled asks the decision's generated function, and if that cannot tell, the runtime in SLL mode.
	Compiled Mode = iota
	// SLL and LL ask the ANTLR runtime alone.
	SLL
	LL
)

// A Grammar is what parsers share of the ANTLR runtime. Loading it takes
// milliseconds, so it waits for the first decision that needs it.
type Grammar struct {
	Serialized []int32

	once  sync.Once
	atn   *antlr.ATN
	dfas  []*antlr.DFA
	cache *antlr.PredictionContextCache
}

func (g *Grammar) load() {
	g.atn = antlr.NewATNDeserializer(nil).Deserialize(g.Serialized)
	g.cache = antlr.NewPredictionContextCache()
	for i, state := range g.atn.DecisionToState {
		g.dfas = append(g.dfas, antlr.NewDFA(state, i))
	}
}

// A simulator is the runtime's predictor, and the token stream that it reads ahead in.
type simulator struct {
	antlr.TokenStream
	recognizer *antlr.BaseParser
	token      antlr.Token
	types      []int16
	pos        int
	// spent counts the tokens read ahead in this statement; budget keeps that linear.
	spent, budget int
}

// AdaptivePredict has the ANTLR runtime choose an alternative.
func (p *Parser) AdaptivePredict(g *Grammar, decision int) int {
	if p.runtime == nil {
		g.once.Do(g.load)
		s := &simulator{token: antlr.NewCommonToken(&antlr.TokenSourceCharStreamPair{}, 0, 0, 0, 0)}
		s.recognizer = antlr.NewBaseParser(s)
		s.recognizer.RemoveErrorListeners()
		s.recognizer.Interpreter = antlr.NewParserATNSimulator(s.recognizer, g.atn, g.dfas, g.cache)
		p.runtime = s
	}
	s := p.runtime
	s.types, s.pos, s.budget = p.Types, p.Pos, 1000+4*len(p.Types)
	if p.Mode != Compiled {
		s.spent = 0
	}
	var context antlr.ParserRuleContext
	mode := antlr.PredictionModeSLL
	if p.Mode == LL {
		mode = antlr.PredictionModeLL
		for _, f := range p.frames {
			context = antlr.NewBaseParserRuleContext(context, int(f.caller))
		}
	}
	s.recognizer.Interpreter.SetPredictionMode(mode)
	alt := s.recognizer.Interpreter.AdaptivePredict(s.recognizer, s, decision, context)
	// When no alternative fits, the first fails at the right token or before it.
	return max(alt, 1)
}

func (s *simulator) Consume() {
	if s.spent++; s.spent > s.budget {
		panic(TooAmbiguous)
	}
	s.pos++
}

func (s *simulator) LA(k int) int        { return int(s.types[s.pos+k-1]) }
func (s *simulator) Index() int          { return s.pos }
func (s *simulator) Seek(index int)      { s.pos = index }
func (s *simulator) Mark() int           { return 0 }
func (s *simulator) Release(int)         {}
func (s *simulator) LT(int) antlr.Token  { return s.token }
func (s *simulator) Get(int) antlr.Token { return s.token }

// UsedRuntime reports whether any decision of this parser has gone to the ANTLR runtime.
func (p *Parser) UsedRuntime() bool { return p.runtime != nil }
