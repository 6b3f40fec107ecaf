package camp.nextstep.edu.missionutils;

/** The stand-in for the library's Console. Bridgegame cuts close off for version 1.0, which lacks it. */
public class Console {
    private Console() {
    }

    public static String readLine() {
        return standin.Answers.readLine();
    }

    public static void close() {
        standin.Answers.close();
    }
}
