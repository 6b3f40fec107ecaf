package camp.nextstep.edu.missionutils;

import java.util.Scanner;

/**
 * The stand-in for the library's reader. It must read with a Scanner too: that gives
 * an empty line as the literal "", which some solutions compare with ==.
 */
public class Console {
    private static Scanner input = new Scanner(System.in);

    private Console() {
    }

    public static String readLine() {
        return input.nextLine();
    }

    public static void close() { input.close(); input = new Scanner(System.in); } // Since 1.1.0.
}
