const BridgeMaker = {
  makeBridge: (length, generate) => Array.from({ length }, () => (generate() ? "U" : "D")),
};

module.exports = BridgeMaker;
