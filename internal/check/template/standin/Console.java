package camp.nextstep.edu.missionutils;

import java.util.NoSuchElementException;
import java.util.Scanner;

/**
 * The stand-in for the library's reader. It must read with a Scanner too: that gives
 * an empty line as the literal "", which some solutions compare with ==.
 */
public class Console {
    private static Scanner input = new Scanner(System.in);
    private static int readsPastTheEnd;

    private Console() {
    }

    public static String readLine() {
        try {
            return input.nextLine();
        } catch (NoSuchElementException endOfInput) {
            // A solution that catches this and asks again would do so for ever.
            if (++readsPastTheEnd == 100) {
                standin.Events.runAway("reads");
            }
            throw endOfInput;
        }
    }

    public static void close() { input.close(); input = new Scanner(System.in); } // Since 1.1.0.
}
