package bridge

/** Makes the calls of the template's test, so that the compiler decides whether they can be made. */
class BridgegameCaller : standin.TemplateTest.Caller {
    override fun makeBridge(): List<String> {
        val generator: BridgeNumberGenerator = TestGenerator()
        val maker = BridgeMaker(generator)
        val sides: List<String> = maker.makeBridge(3)
        return sides
    }

    override fun play() {
        main()
    }

    class TestGenerator : BridgeNumberGenerator {
        override fun generate(): Int = standin.TemplateTest.nextNumber()
    }
}
