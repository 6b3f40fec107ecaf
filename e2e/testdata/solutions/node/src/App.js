// A correct solution in the shape of the assignment's JavaScript template. The
// tests give it the faults and the endings that real ones have.
const { Console, Random } = require("@woowacourse/mission-utils");

class App {
  play() {
    Console.print("다리 건너기 게임을 시작합니다.\n");
    this.ask("다리의 길이를 입력해주세요.", /^([3-9]|1\d|20)$/, (length) => {
      this.bridge = Array.from({ length }, () => (Random.pickNumberInRange(0, 1) ? "U" : "D"));
      this.attempts = 0;
      Console.print("");
      this.attempt();
    });
  }

  ask(prompt, pattern, next) {
    Console.readLine(`${prompt}\n`, (answer) => {
      if (pattern.test(answer)) return next(answer);
      Console.print("[ERROR] 다시 입력해주세요.");
      return this.ask(prompt, pattern, next);
    });
  }

  attempt() {
    this.attempts += 1;
    this.steps = [];
    this.move();
  }

  move() {
    this.ask("이동할 칸을 선택해주세요. (위: U, 아래: D)", /^[UD]$/, (side) => {
      const held = side === this.bridge[this.steps.length];
      this.steps.push({ side, mark: held ? "O" : "X" });
      Console.print(this.board());
      if (!held) return this.fall();
      return this.steps.length < this.bridge.length ? this.move() : this.end("성공");
    });
  }

  fall() {
    const prompt = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)";
    this.ask(prompt, /^[RQ]$/, (command) => (command === "R" ? this.attempt() : this.end("실패")));
  }

  board() {
    const row = (side) => `[ ${this.steps.map((s) => (s.side === side ? s.mark : " ")).join(" | ")} ]\n`;
    return row("U") + row("D");
  }

  end(outcome) {
    Console.print(`최종 게임 결과\n${this.board()}\n게임 성공 여부: ${outcome}\n총 시도한 횟수: ${this.attempts}`);
    Console.close();
  }
}

module.exports = App;
