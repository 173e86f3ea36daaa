// Signatures prints the exported API of the packages named as its arguments,
// one declaration, field or method a line, without the names of parameters.
//
// It covers what apidiff overlooks in generic code: the type arguments of a
// type from another package, as when an iter.Seq[T] becomes an iter.Seq[int],
// and the types that a constraint admits.
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"log"
	"os"
	"regexp"
)

func main() {
	imp := importer.ForCompiler(token.NewFileSet(), "source", nil)
	for _, path := range os.Args[1:] {
		pkg, err := imp.Import(path)
		if err != nil {
			log.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			describe(pkg.Name(), pkg.Scope().Lookup(name))
		}
	}
}

// describe prints obj, if it is exported, and then its members.
func describe(owner string, obj types.Object) {
	if !obj.Exported() {
		return
	}
	name := owner + "." + obj.Name()
	fmt.Println(name, spell(obj.Type()))

	_, declaresType := obj.(*types.TypeName)
	named, isNamed := obj.Type().(*types.Named)
	if !declaresType || !isNamed {
		return
	}
	if s, ok := named.Underlying().(*types.Struct); ok {
		for field := range s.Fields() {
			describe(name, field)
		}
	} else {
		fmt.Println(name, "is", spell(named.Underlying()))
	}
	for method := range named.Methods() {
		describe(name, method)
	}
}

// parameterName matches the name of a parameter or result, which callers never
// depend on.
var parameterName = regexp.MustCompile(`(\(|, )[a-z_]\w* `)

func spell(t types.Type) string {
	return parameterName.ReplaceAllString(types.TypeString(t, (*types.Package).Name), "$1")
}
