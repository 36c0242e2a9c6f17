// Package examples holds the teaching examples as data. The folders beside it
// are programs that use the library.
package examples

import _ "embed" // for the catalogue

// Catalog is a JSON array of the examples. Each has a "name", a "source", a
// line "about" it, and any "flags" as an object.
//
//go:embed catalog.json
var Catalog string
