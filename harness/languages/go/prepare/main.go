// Prepare turns the pasted solution.go into a program, and keeps its line numbers. It mends the
// imports, drops the file's own main and tests, and writes entry.go.
//
// Usage: prepare FUNCTION ARITY
package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"os"
	"strconv"
	"strings"
)

const fileName = "solution.go"

const entry = `package main

import judge_driver "driver"

func main() { judge_driver.Serve(%d, []judge_driver.Candidate{%s}) }
`

// A source is a file's text, and its syntax as of the last parse.
type source struct {
	*ast.File
	text      []byte
	positions *token.File
}

func main() {
	text, err := os.ReadFile(fileName)
	check(err)
	arity, err := strconv.Atoi(os.Args[2])
	check(err)

	file := parse(text)
	file.dropMainAndTests()
	file = parse(file.text)
	candidates := strings.Join(file.candidates(os.Args[1], arity), ", ")
	check(os.WriteFile(fileName, file.withImportsMended(), 0o644))
	check(os.WriteFile("entry.go", fmt.Appendf(nil, entry, arity, candidates), 0o644))
}

func check(err error) {
	if err != nil {
		scanner.PrintError(os.Stderr, err)
		os.Exit(1)
	}
}

func parse(text []byte) source {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, fileName, text, 0)
	check(err)
	return source{file, text, files.File(file.Pos())}
}

// erase turns a node into spaces, so that nothing else moves.
func (s source) erase(node ast.Node) {
	for i := s.positions.Offset(node.Pos()); i < s.positions.Offset(node.End()); i++ {
		if s.text[i] != '\n' {
			s.text[i] = ' '
		}
	}
	if end := s.positions.Offset(node.End()); end < len(s.text) && s.text[end] == ';' {
		s.text[end] = ' '
	}
}

// dropMainAndTests leaves out what never runs here, and often needs the rest of a repository.
func (s source) dropMainAndTests() {
	for _, declaration := range s.Decls {
		function, ok := declaration.(*ast.FuncDecl)
		if !ok || function.Recv != nil {
			continue
		}
		name := function.Name.Name
		isTest := strings.HasPrefix(name, "Test") && qualifiers(function.Type)["testing"]
		if name == "main" || isTest {
			s.erase(function)
		}
	}
}

// candidates spells a driver.Candidate for the function of that name, or else for each such method.
func (s source) candidates(name string, arity int) (all []string) {
	if object := s.Scope.Lookup(name); object != nil {
		if function, ok := object.Decl.(*ast.FuncDecl); ok {
			s.checkArity(function, arity)
		}
		return []string{fmt.Sprintf(`{"", %s}`, name)}
	}
	for _, declaration := range s.Decls {
		if method, ok := declaration.(*ast.FuncDecl); ok && method.Name.Name == name {
			s.checkArity(method, arity)
			receiver := method.Recv.List[0].Type
			if pointer, ok := receiver.(*ast.StarExpr); ok {
				receiver = pointer.X
			}
			all = append(all, fmt.Sprintf(`{"%s", (*%[1]s).%s}`, receiver, name))
		}
	}
	return all
}

func (s source) checkArity(function *ast.FuncDecl, arity int) {
	params := function.Type.Params
	required := params.NumFields()
	if required > 0 {
		if _, variadic := params.List[len(params.List)-1].Type.(*ast.Ellipsis); variadic {
			required--
		}
	}
	if required != arity {
		check(fmt.Errorf("%s:%d: wrong signature: it takes %d arguments, not %d",
			fileName, s.positions.Line(function.Pos()), required, arity))
	}
}
