package bridge;

import java.util.List;

/** Makes the calls of the template's test, so that the compiler decides whether they can be made. */
public class BridgegameCaller implements standin.TemplateTest.Caller {
    public List<String> makeBridge() {
        BridgeNumberGenerator generator = new TestGenerator();
        BridgeMaker maker = new BridgeMaker(generator);
        List<String> sides = maker.makeBridge(3);
        return sides;
    }

    public void play() {
        Application.main(new String[] {});
    }

    static class TestGenerator implements BridgeNumberGenerator {
        @Override public int generate() { return standin.TemplateTest.nextNumber(); }
    }
}
