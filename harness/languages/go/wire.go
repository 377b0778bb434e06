package driver

import (
	"encoding/hex"
	"fmt"
	"io"
	"reflect"
	"strconv"
)

const maxDepth = 64

// A request holds the words that are still unread. The judge wrote them, so they parse.
type request struct{ words []string }

// read takes the next value, as the type that the solution declares for it.
func (r *request) read(declared reflect.Type) reflect.Value {
	tag, body := r.words[0][0], r.words[0][1:]
	r.words = r.words[1:]
	value := reflect.New(declared).Elem()
	switch kind := declared.Kind(); {
	case tag == 'i' && (value.CanInt() || value.CanUint()):
		number, _ := strconv.ParseInt(body, 10, 64)
		return reflect.ValueOf(number).Convert(declared)
	case tag == 'd' && value.CanFloat():
		number, _ := strconv.ParseFloat(body, 64)
		value.SetFloat(number)
	case tag == 'b' && kind == reflect.Bool:
		value.SetBool(body == "1")
	case tag == 's' && kind == reflect.String:
		bytes, _ := hex.DecodeString(body)
		value.SetString(string(bytes))
	case tag == 's' && kind == reflect.Uint8:
		char, _ := strconv.ParseUint(body, 16, 8)
		value.SetUint(char)
	case tag == 'a' && kind == reflect.Slice:
		length, _ := strconv.Atoi(body)
		value = reflect.MakeSlice(declared, length, length)
		for i := 0; i < length; i++ {
			value.Index(i).Set(r.read(declared.Elem()))
		}
	default:
		fail("wrong signature: the argument does not fit the type " + declared.String())
	}
	return value
}

func write(words io.Writer, value reflect.Value, depth int) {
	switch kind := value.Kind(); {
	case kind == reflect.Invalid:
		fmt.Fprint(words, " n")
	case kind == reflect.Interface:
		write(words, value.Elem(), depth)
	case kind == reflect.Bool && value.Bool():
		fmt.Fprint(words, " b1")
	case kind == reflect.Bool:
		fmt.Fprint(words, " b0")
	case kind == reflect.String:
		fmt.Fprintf(words, " s%x", value.String())
	case kind == reflect.Uint8: // LeetCode's char.
		fmt.Fprintf(words, " s%02x", value.Uint())
	case value.CanInt():
		fmt.Fprintf(words, " i%d", value.Int())
	case value.CanUint():
		fmt.Fprintf(words, " i%d", value.Uint())
	case value.CanFloat():
		fmt.Fprintf(words, " d%g", value.Float())
	case (kind == reflect.Slice || kind == reflect.Array) && depth < maxDepth:
		fmt.Fprintf(words, " a%d", value.Len())
		for i := 0; i < value.Len(); i++ {
			write(words, value.Index(i), depth+1)
		}
	default:
		fmt.Fprintf(words, " o%x", "a "+value.Type().String())
	}
}
