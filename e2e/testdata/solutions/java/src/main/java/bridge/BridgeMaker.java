package bridge;

import java.util.ArrayList;
import java.util.List;

/** The template's test calls this, so a correct solution must have it. */
public class BridgeMaker {
    private final BridgeNumberGenerator numbers;

    public BridgeMaker(BridgeNumberGenerator numbers) {
        this.numbers = numbers;
    }

    public List<String> makeBridge(int length) {
        List<String> sides = new ArrayList<>();
        while (sides.size() < length) {
            sides.add(numbers.generate() == 1 ? "U" : "D");
        }
        return sides;
    }
}
