// The template's test calls these, so a correct solution must have them.
package bridge

interface BridgeNumberGenerator {
    fun generate(): Int
}

class BridgeMaker(private val numbers: BridgeNumberGenerator) {
    fun makeBridge(length: Int): List<String> = List(length) { if (numbers.generate() == 1) "U" else "D" }
}
