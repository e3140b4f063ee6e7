"""What completes the box: dice, pawns, reference cards and the tuck box."""
