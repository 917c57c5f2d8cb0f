package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"hiverewrite/grammar/atn"
)

// A grammar is what ANTLR's .interp file holds.
type grammar struct {
	literals, tokens, rules []string
	serialized              []int32
}

func readGrammar(interp string) (*grammar, error) {
	var sections [][]string
	for section := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(interp, "\r", "")), "\n\n") {
		sections = append(sections, strings.Split(strings.TrimSpace(section), "\n")[1:])
	}
	if len(sections) != 4 {
		return nil, errors.New("the .interp file does not have its four sections")
	}
	g := &grammar{literals: sections[0], tokens: sections[1], rules: sections[2]}
	return g, json.Unmarshal([]byte(sections[3][0]), &g.serialized)
}

func (g *grammar) tokenName(token int) string {
	if token == atn.EOF {
		return "EOF"
	}
	return g.tokens[token]
}

func ruleConstant(rule string) string {
	return "Rule" + strings.ToUpper(rule[:1]) + rule[1:]
}

func (g *grammar) vocabularySource() string {
	var types, spellings, rules, ruleNames strings.Builder
	for token := 1; token < len(g.tokens); token++ {
		spelling := g.tokens[token]
		if literal := g.literals[token]; literal != "null" {
			spelling = strings.Trim(literal, "'")
		}
		fmt.Fprintln(&types, g.tokens[token])
		fmt.Fprintf(&spellings, "%q,\n", spelling)
	}
	for _, rule := range g.rules {
		fmt.Fprintln(&rules, ruleConstant(rule))
		fmt.Fprintf(&ruleNames, "%q,\n", rule)
	}
	return fmt.Sprintf(`package gen

// EOF is the type of the token after the last.
const EOF = -1

// The token types. No rule matches Invalid.
const (
Invalid = iota
%s)

// Spellings has each keyword and operator as it is written, by token type.
var Spellings = [...]string{
"",
%s}

// The rules.
const (
%s)

// RuleNames has the name of each rule in the grammar.
var RuleNames = [...]string{
%s}
`, &types, &spellings, strings.Replace(rules.String(), "\n", " = iota\n", 1), &ruleNames)
}

func (g *grammar) atnSource() string {
	var numbers []string
	for _, n := range g.serialized {
		numbers = append(numbers, fmt.Sprint(n))
	}
	return fmt.Sprintf(`package gen

import "hiverewrite/grammar/base"

// Grammar holds the transition network.
var Grammar = base.Grammar{Serialized: []int32{
%s,
}}
`, wrap(numbers))
}

// wrap joins items with commas, in lines of a readable length.
func wrap(items []string) string {
	var b strings.Builder
	lineStart := 0
	for i, item := range items {
		if b.Len()-lineStart > 100 {
			b.WriteString(",\n")
			lineStart = b.Len()
		} else if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(item)
	}
	return b.String()
}
