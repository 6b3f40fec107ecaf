package camp.nextstep.edu.missionutils;

import java.io.InputStream;
import java.util.NoSuchElementException;
import java.util.Scanner;

/**
 * The stand-in for the library's Console. It must read with a Scanner too: that gives an empty line as the
 * literal "", which some solutions compare with ==. Bridgegame cuts close off for version 1.0, which lacks it.
 */
public class Console {
    private static final int MOST_READS_PAST_THE_END = 10_000;
    private static InputStream source;
    private static Scanner input;
    private static int readsPastTheEnd;

    private Console() {
    }

    public static String readLine() {
        if (source != System.in) { // Each part of the template's test has an input of its own.
            source = System.in;
            input = new Scanner(source);
            readsPastTheEnd = 0;
        }
        try {
            return input.nextLine();
        } catch (NoSuchElementException endOfInput) {
            // A solution that catches this and asks again may do so for ever.
            if (++readsPastTheEnd == MOST_READS_PAST_THE_END) {
                standin.Events.runAway("reads");
            }
            throw endOfInput;
        }
    }

    public static void close() {
        if (source != null) {
            input.close();
            source = null;
        }
    }
}
