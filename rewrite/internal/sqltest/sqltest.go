// Package sqltest binds SQL for the tests of the packages that reason about it.
package sqltest

import (
	"testing"

	"hiverewrite/rewrite/catalog"
	"hiverewrite/rewrite/internal/bind"
	"hiverewrite/rewrite/internal/props"
	"hiverewrite/rewrite/internal/script"
	"hiverewrite/rewrite/internal/session"
	"hiverewrite/rewrite/internal/syntax"
)

const schema = `
CREATE TABLE customers (cid INT, region STRING);
CREATE TABLE orders (oid BIGINT, cid INT, amount DECIMAL(8,2));
CREATE TABLE visits (cid INT, page STRING) PARTITIONED BY (dt STRING);
CREATE TABLE carts (cid INT, sku STRING) PARTITIONED BY (dt STRING);
CREATE TABLE stock (sku STRING, qty INT) PARTITIONED BY (dt STRING);
CREATE TABLE ledger (cid INT) PARTITIONED BY (dt INT);
CREATE VIEW spending AS SELECT cid, sum(amount) AS spent FROM orders GROUP BY cid;`

const figures = `
[tables.customers]
rows = 1_000
bytes = 50_000
unique = [["cid"]]
distinct = { region = 10 }
[tables.orders]
rows = 20_000
bytes = 900_000
distinct = { cid = 1_000 }
[tables.carts]
rows = 50_000
bytes = 1_000_000
distinct = { cid = 500, dt = 100 }`

// Bind binds one statement over the tables of a small shop.
func Bind(t testing.TB, sql string) *props.Facts {
	t.Helper()
	declared, err := catalog.Parse("figures", []byte(figures))
	if err != nil {
		t.Fatal(err)
	}
	s := session.New(session.NewWarehouse(session.Config{Declared: declared, Schema: []session.File{{Name: "schema", Text: schema}}}), "")
	tree, failure := syntax.Parse(new(script.Lex(sql)))
	if failure != nil {
		t.Fatalf("%s: %v", sql, failure)
	}
	return props.Of(bind.Bind(tree, s.Database, s))
}

// Query is Bind, and also returns the first result's query.
func Query(t testing.TB, sql string) (*props.Facts, *bind.Query) {
	t.Helper()
	facts := Bind(t, sql)
	return facts, facts.Results[0].Query
}
