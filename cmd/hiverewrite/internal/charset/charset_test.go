package charset

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, test := range []struct{ name, raw, text, fault string }{
		{name: "", raw: "caf\xe9\r\n", text: "caf\xe9\r\n"},
		{name: "UTF-8", raw: "\ufeffcaf\xe9", text: "\ufeffcaf\xe9"},
		{name: "GBK", raw: "'\xb6\xa9\xb5\xa5'", text: "'订单'"},
		{name: "big5", raw: "'\xb3\x5c'", text: "'許'"},
		{name: "Shift_JIS", raw: "'\x95\x5c'", text: "'表'"},
		{name: "euc-jp", raw: "'\xc9\xbd'", text: "'表'"},
		{name: "utf-16", raw: "\xff\xfea\x00", text: "a"},
		{name: "UTF-16", raw: "\xfe\xff\x00a", text: "a"},
		{name: "utf-16be", raw: "\x00a", text: "a"},
		{name: "", raw: "\xff\xfea\x00", fault: "is UTF-16"},
		{name: "", raw: "PK\x03\x04\x00", fault: "is a binary file"},
		{name: "utf-16", raw: "select", fault: "has no UTF-16 byte order mark"},
		{name: "utf-16", raw: "\xff\xfe\n\x00\x00\xd8", fault: "line 2 would not survive"},
		{name: "gbk", raw: "a\nb\n\xb6'", fault: "line 3 would not survive"},
		// Shift_JIS spells ≒ in two ways, and the encoder picks the other.
		{name: "shift_jis", raw: "\x87\x90", fault: "line 1 would not survive"},
	} {
		charset, err := Lookup(test.name)
		if err != nil {
			t.Fatal(err)
		}
		text, charset, err := charset.Decode(test.raw)
		if test.fault != "" {
			if err == nil || !strings.HasPrefix(err.Error(), test.fault) {
				t.Errorf("%s %q: got %v, want %s", test.name, test.raw, err, test.fault)
			}
			continue
		}
		if raw, _ := charset.Encode(text); err != nil || text != test.text || raw != test.raw {
			t.Errorf("%s %q: read %q (%v), wrote %q", test.name, test.raw, text, err, raw)
		}
	}
}

func TestEncodeRefusesAMissingCharacter(t *testing.T) {
	charset, err := Lookup("shift_jis")
	if err != nil {
		t.Fatal(err)
	}
	if raw, err := charset.Encode("订"); err == nil {
		t.Errorf("wrote %q", raw)
	}
}

func TestDoubt(t *testing.T) {
	for text, doubted := range map[string]bool{
		"'\x95\x5c', '--'": true, "`\xb1\x60` ": true, "'\x95{{ x }}'": true,
		"'caf\xe9', 'a\\n'": false, "`表`, '表\\n'": false, "'\x95{'": false,
	} {
		if err := (Charset{}).Doubt(text); (err != nil) != doubted {
			t.Errorf("%q: got %v", text, err)
		}
		if err := (Charset{name: "utf-8"}).Doubt(text); err != nil {
			t.Errorf("%q, named as UTF-8: got %v", text, err)
		}
	}
}
