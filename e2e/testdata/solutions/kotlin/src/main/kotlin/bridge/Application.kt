// A correct solution in the shape of the assignment's Kotlin template.
package bridge

import camp.nextstep.edu.missionutils.Console
import camp.nextstep.edu.missionutils.Randoms

fun ask(prompt: String, pattern: String): String {
    while (true) {
        println(prompt)
        val answer = Console.readLine()
        if (answer.matches(Regex(pattern))) return answer
        println("[ERROR] 다시 입력해주세요.")
    }
}

fun main() {
    println("다리 건너기 게임을 시작합니다.\n")
    val length = ask("다리의 길이를 입력해주세요.", "[3-9]|1[0-9]|20").toInt()
    val bridge = List(length) { "DU"[Randoms.pickNumberInRange(0, 1)] }
    println()

    var attempts = 0
    var steps: String
    var board = ""
    do {
        attempts++
        steps = ""
        var fell = false
        while (!fell && steps.length < length) {
            steps += ask("이동할 칸을 선택해주세요. (위: U, 아래: D)", "[UD]")
            fell = steps.last() != bridge[steps.lastIndex]
            board = "UD".map { row ->
                steps.mapIndexed { cell, side -> if (side != row) " " else if (side == bridge[cell]) "O" else "X" }.joinToString(" | ", "[ ", " ]\n")
            }.joinToString("")
            println(board)
        }
    } while (fell && ask("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", "[RQ]") == "R")

    println("최종 게임 결과\n$board")
    println("게임 성공 여부: " + if ("X" in board) "실패" else "성공")
    println("총 시도한 횟수: $attempts")
}
