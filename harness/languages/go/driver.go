// Package driver serves the judge's requests. See docs/adding-a-language.md for the protocol.
package driver

import (
	"bufio"
	"fmt"
	"os"
	"reflect"
	"runtime/debug"
	"strings"
	"time"
)

// Go's own limit of 1 GB would make endless recursion look like a lack of memory.
const maxStackBytes = 64 << 20

// A Candidate is a definition of the solution's function.
type Candidate struct {
	Receiver string // Empty for a free function. A method takes a pointer to it first.
	Function any
}

// Serve offers the candidates to the judge, and answers with the first until the requests end.
func Serve(arity int, candidates []Candidate) {
	debug.SetMaxStack(maxStackBytes)
	requests := bufio.NewReader(os.NewFile(3, "requests"))
	replies := bufio.NewWriter(os.NewFile(4, "replies"))

	var receivers []string
	for _, candidate := range candidates {
		receivers = append(receivers, candidate.Receiver)
	}
	send(replies, "ready", reflect.ValueOf(receivers))
	for {
		line, err := requests.ReadString('\n')
		if err != nil {
			return
		}
		elapsed, value := candidates[0].answer(arity, &request{strings.Fields(line)})
		send(replies, fmt.Sprint("answer ", elapsed.Nanoseconds()), value)
	}
}

func (c Candidate) answer(arity int, words *request) (time.Duration, reflect.Value) {
	function := reflect.ValueOf(c.Function)
	signature := function.Type()
	calls := make([][]reflect.Value, words.read(reflect.TypeOf(0)).Int())
	for i := range calls {
		if c.Receiver != "" {
			calls[i] = append(calls[i], reflect.New(signature.In(0).Elem()))
		}
		for left := arity; left > 0; left-- {
			calls[i] = append(calls[i], words.read(signature.In(len(calls[i]))))
		}
	}

	var results []reflect.Value
	start := time.Now()
	for _, arguments := range calls {
		results = function.Call(arguments)
	}
	elapsed := time.Since(start)
	if len(results) == 0 {
		return elapsed, reflect.Value{}
	}
	return elapsed, results[0]
}

func send(replies *bufio.Writer, head string, value reflect.Value) {
	replies.WriteString(head)
	write(replies, value, 0)
	replies.WriteByte('\n')
	if replies.Flush() != nil {
		fail("The solution closed the judge's reply pipe, file descriptor 4.")
	}
}

func fail(message string) {
	fmt.Fprintln(os.Stderr, message)
	os.Exit(1)
}
