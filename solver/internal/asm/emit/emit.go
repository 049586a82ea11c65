// Package emit has what the generators of the solver's assembly share. Each
// generator is a command beside it, named for the package whose loops it writes.
package emit

import (
	"fmt"
	"log"
	"math/bits"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Loop starts a loop. Its signature may use the types of the layout.
// The lines of doc complete a sentence that starts with its name.
func Loop(name, signature string, doc ...string) {
	TEXT(name, NOSPLIT, signature)
	doc[0] = name + " " + doc[0]
	Doc(doc...)
	Pragma("noescape")
}

// Finish returns from a loop.
func Finish(results ...reg.Register) {
	for i, result := range results {
		Store(result, ReturnIndex(i))
	}
	VZEROUPPER()
	RET()
}

// Argument loads a parameter, or a field within it, into a new register.
func Argument(name string, fields ...string) reg.GPVirtual {
	component, r := Param(name), GP64()
	for _, field := range fields {
		component = component.Field(field)
	}
	Load(component, r)
	return r
}

// Arg loads a field of the struct that a loop with many arguments takes.
func Arg(fields ...string) reg.GPVirtual { return Argument("args", fields...) }

// AddressOf returns the memory operand of a field.
func AddressOf(field gotypes.Component) Mem {
	resolved, err := field.Resolve()
	if err != nil {
		log.Fatal(err)
	}
	return resolved.Addr
}

// Zeroed returns a new register that holds 0.
func Zeroed() reg.GPVirtual {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

// Loaded returns a new register that holds what an instruction such as MOVQ or LEAQ gives.
func Loaded(load func(from, to Op), from Op) reg.GPVirtual {
	r := GP64()
	load(from, r)
	return r
}

// At is the memory so many bytes past an address.
func At(base reg.Register, offset int) Mem { return Mem{Base: base, Disp: offset} }

// Element is the memory of an array's element.
func Element(base, index reg.Register, size uint8) Mem {
	return Mem{Base: base, Index: index, Scale: size}
}

// Constants declares read-only words and returns a register that points to them.
func Constants(name string, words []uint64) reg.GPVirtual { return Loaded(LEAQ, Data(name, words)) }

var declared = map[string]Mem{}

// Data declares read-only words, unless another loop has done so under that name.
func Data(name string, words []uint64) Mem {
	if _, ok := declared[name]; !ok {
		declared[name] = GLOBL(name, RODATA|NOPTR)
		for i, word := range words {
			DATA(8*i, U64(word))
		}
	}
	return declared[name]
}

// Table declares so many read-only elements of some bytes each.
func Table(name string, count, bytes int, element func(i int) int) Mem {
	words := make([]uint64, count*bytes/8)
	for i := range count {
		words[i*bytes/8] |= uint64(element(i)) & (1<<(8*bytes) - 1) << (i * bytes % 8 * 8)
	}
	return Data(name, words)
}

// Dispatch generates the body once for each value of n from least to most. A body must
// not run into the next. The function label makes a name that is the body's own.
func Dispatch(n reg.Register, least, most int, body func(n int, label func(string) string)) {
	for value := least; value <= most; value++ {
		label := func(name string) string { return fmt.Sprintf("%s%d", name, value) }
		if value < most {
			CMPQ(n, U8(value))
			JNE(LabelRef(label("not")))
		}
		body(value, label)
		if value < most {
			Label(label("not"))
		}
	}
}

// Log2 returns the shift that multiplies by a power of two.
func Log2(power int) int { return bits.TrailingZeros(uint(power)) }
