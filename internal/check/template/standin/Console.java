package camp.nextstep.edu.missionutils;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.NoSuchElementException;

/** The stand-in for the library's reader. */
public class Console {
    private static BufferedReader reader;

    private Console() {
    }

    public static String readLine() {
        if (reader == null) {
            reader = new BufferedReader(new InputStreamReader(System.in));
        }
        try {
            String line = reader.readLine();
            if (line != null) {
                return line;
            }
        } catch (IOException closed) {
            // A Scanner takes this for the end of the input.
        }
        throw new NoSuchElementException("No line found");
    }

    public static void close() { try { if (reader != null) reader.close(); } catch (IOException e) { } } // Since 1.1.0.
}
