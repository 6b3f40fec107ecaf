//go:build unix

package template

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"bridgegame/internal/check/transcript"

	"bridgegame/internal/check/testdata/tools"
)

func TestMain(m *testing.M) {
	links, err := os.MkdirTemp("", "bridgegame-tools")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(links) }()
	if err := tools.Use(links, tools.Node, tools.JDK); err != nil {
		panic(err)
	}
	m.Run()
}

// call is one call of the library, with what it gives when every dictated bit is 0,
// and when every one is 1.
type call struct{ code, onZeros, onOnes string }

const refused = "refused"

// makesCalls runs a program that prints one line for each call.
func makesCalls(t *testing.T, file, program, statement string, calls []call) {
	var statements string
	for _, c := range calls {
		statements += fmt.Sprintf(statement, c.code)
	}
	m := newMachine(t, map[string]string{file: fmt.Sprintf(program, statements)})
	m.env["PATH"] = os.Getenv("PATH")
	s, said := m.build()
	if s.Start == nil {
		t.Fatal(said)
	}
	for _, bit := range []string{"0", "1"} {
		p, err := s.Start(bit)
		if err != nil {
			t.Fatal(err)
		}
		printed, _ := io.ReadAll(p.Stdout)
		p.Stop()
		lines := transcript.Texts(transcript.Read(printed, nil).Lines)
		if len(lines) != len(calls) {
			t.Fatalf("%d calls printed %q", len(calls), lines)
		}
		for i, c := range calls {
			want := c.onZeros
			if bit == "1" {
				want = c.onOnes
			}
			if got := strings.ReplaceAll(lines[i], " ", ""); got != want {
				t.Errorf("on bits of %s, %s gives %s, want %s", bit, c.code, got, want)
			}
		}
	}
}

func TestJavaScriptStandInAnswersAndRefusesAsTheLibrary(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.Node)
	const program = `const { Console, Random } = require("@woowacourse/mission-utils");
const show = (call) => { try { Console.print(JSON.stringify(call())); } catch { Console.print("refused"); } };
module.exports = class { play() { %s Console.close(); } };`
	makesCalls(t, nodeMain, program, "show(() => %s);\n", []call{
		{"Random.pickNumberInRange(0, 1)", "0", "1"},
		{"Random.pickNumberInRange(5, 8)", "5", "8"},
		{"Random.pickNumberInRange(-2, -1)", "-2", "-1"},
		{"Random.pickNumberInRange(7, 7)", "7", "7"},
		{"Random.pickNumberInRange(1, 0)", refused, refused},
		{`Random.pickNumberInRange("0", 1)`, refused, refused},
		{"Random.pickNumberInRange(0, 2 ** 53)", refused, refused},
		{"Random.pickNumberInList([4, 5, 6, 9])", "4", "9"},
		{"Random.pickNumberInList([])", refused, refused},
		{`Random.pickNumberInList(["U", "D"])`, refused, refused},
		{"Random.pickUniqueNumbersInRange(3, 4, 1)", "[4]", "[3]"},
		{"Random.pickUniqueNumbersInRange(3, 6, 4).sort()", "[3,4,5,6]", "[3,4,5,6]"},
		{"Random.pickUniqueNumbersInRange(0, 1, 3)", refused, refused},
		{"Random.pickUniqueNumbersInRange(0, 1, -1)", refused, refused},
		{"Random.shuffle([1, 2])", "[2,1]", "[1,2]"},
		{"Random.shuffle([])", refused, refused},
		{`Console.readLine("?")`, refused, refused},
		{`Console.readLine(1, (line) => line)`, refused, refused},
		{`Console.readLine("?", "no function")`, refused, refused},
		{`Console.readLine("?", () => {})`, refused, refused},
		{`Console.readLine("?", (a, b) => a + b)`, refused, refused},
		{`Console.readLineAsync("?")`, refused, refused},
	})
}

func TestJavaStandInAnswersAndRefusesAsTheLibrary(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	const program = `package bridge;
import static camp.nextstep.edu.missionutils.Randoms.*;
import java.util.*;
public class Application {
    static void show(java.util.function.Supplier<Object> call) {
        try { System.out.println(call.get()); } catch (IllegalArgumentException e) { System.out.println("refused"); }
    }
    public static void main(String[] args) { %s }
}`
	makesCalls(t, javaMain, program, "show(() -> %s);\n", []call{
		{"pickNumberInRange(0, 1)", "0", "1"},
		{"pickNumberInRange(5, 8)", "5", "8"},
		{"pickNumberInRange(-2, -1)", "-2", "-1"},
		{"pickNumberInRange(7, 7)", "7", "7"},
		{"pickNumberInRange(1, 0)", refused, refused},
		{"pickNumberInRange(0, Integer.MAX_VALUE)", refused, refused},
		{"pickNumberInRange(Integer.MIN_VALUE, 0)", refused, refused},
		{"pickNumberInList(List.of(4, 5, 6, 9))", "4", "9"},
		{"pickNumberInList(List.of())", refused, refused},
		{"pickUniqueNumbersInRange(3, 4, 1)", "[3]", "[4]"},
		{"new TreeSet<>(pickUniqueNumbersInRange(3, 6, 4))", "[3,4,5,6]", "[3,4,5,6]"},
		{"pickUniqueNumbersInRange(0, 1, 3)", refused, refused},
		{"pickUniqueNumbersInRange(0, 1, -1)", refused, refused},
		{`shuffle(List.of("a", "b"))`, "[a,b]", "[b,a]"},
	})
}
