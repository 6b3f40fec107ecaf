package bridge;

import java.util.List;

/**
 * Makes the calls of the template's test, so that the compiler decides whether they can be made.
 * An error quotes them, so they have the names that the learner finds in ApplicationTest.
 */
public class BridgegameCaller implements standin.TemplateTest.Caller {
    public List<String> makeBridge() {
        BridgeNumberGenerator numberGenerator = new TestNumberGenerator();
        BridgeMaker bridgeMaker = new BridgeMaker(numberGenerator);
        List<String> bridge = bridgeMaker.makeBridge(3);
        return bridge;
    }

    public void play() {
        Application.main(new String[] {});
    }

    static class TestNumberGenerator implements BridgeNumberGenerator {
        @Override public int generate() {
            return standin.TemplateTest.nextNumber();
        }
    }
}
