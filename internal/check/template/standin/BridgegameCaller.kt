package bridge

/**
 * Makes the calls of the template's test, so that the compiler decides whether they can be made.
 * An error quotes them, so they have the names that the learner finds in ApplicationTest.
 */
class BridgegameCaller : standin.TemplateTest.Caller {
    override fun makeBridge(): List<String> {
        val numberGenerator: BridgeNumberGenerator = TestNumberGenerator()
        val bridgeMaker = BridgeMaker(numberGenerator)
        val bridge: List<String> = bridgeMaker.makeBridge(3)
        return bridge
    }

    override fun play() {
        main()
    }

    class TestNumberGenerator : BridgeNumberGenerator {
        override fun generate(): Int {
            return standin.TemplateTest.nextNumber()
        }
    }
}
