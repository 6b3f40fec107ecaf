package camp.nextstep.edu.missionutils;

/** The stand-in for the Console of the library's version 1.1. */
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
