package bridge;

import bridge.board.*;
import camp.nextstep.edu.missionutils.Console;
import camp.nextstep.edu.missionutils.Randoms;

/** A correct solution in the shape of the assignment's Java template. */
public class Application {
    public static void main(String[] args) {
        System.out.println("다리 건너기 게임을 시작합니다.\n");
        int length = Integer.parseInt(ask("다리의 길이를 입력해주세요.", "[3-9]|1[0-9]|20"));
        int bridge = 0;
        for (int cell = 0; cell < length; cell++) {
            bridge |= Randoms.pickNumberInRange(0, 1) << cell;
        }
        System.out.println();

        int attempts = 0;
        Record record;
        do {
            attempts++;
            record = new Record();
            while (!record.fell && record.cells < length) {
                boolean up = ask("이동할 칸을 선택해주세요. (위: U, 아래: D)", "[UD]").equals("U");
                record.add(up, up == ((bridge >> record.cells & 1) == 1));
                System.out.println(record);
            }
        } while (record.fell && ask("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)", "[RQ]").equals("R"));

        System.out.println("최종 게임 결과\n" + record);
        System.out.println("게임 성공 여부: " + (record.fell ? "실패" : "성공"));
        System.out.println("총 시도한 횟수: " + attempts);
    }

    private static String ask(String prompt, String pattern) {
        while (true) {
            System.out.println(prompt);
            String answer = Console.readLine();
            if (answer.matches(pattern)) {
                return answer;
            }
            System.out.println("[ERROR] 다시 입력해주세요.");
        }
    }
}
