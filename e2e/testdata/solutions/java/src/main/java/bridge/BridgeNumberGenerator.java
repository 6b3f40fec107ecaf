package bridge;

/** Gives 1 for the upper side, and 0 for the lower. */
public interface BridgeNumberGenerator {
    int generate();
}
