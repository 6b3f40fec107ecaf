package camp.nextstep.edu.missionutils;

import java.util.Scanner;

/** A stand-in for the assignment's library, as it behaves on Java 16 and later. */
public class Console {
    public static String readLine() {
        System.out.println("unable to determine if the scanner is closed.");
        return new Scanner(System.in).nextLine();
    }
}
