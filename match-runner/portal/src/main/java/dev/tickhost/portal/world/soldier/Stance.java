package dev.tickhost.portal.world.soldier;

/** How a soldier holds itself. Heights are in metres. */
public enum Stance {
    STAND(1.8, 1),
    CROUCH(1.2, 0.5),
    PRONE(0.5, 0.2);

    private final double height;
    private final double pace;

    Stance(double height, double pace) {
        this.height = height;
        this.pace = pace;
    }

    public double height() {
        return height;
    }

    double pace() {
        return pace;
    }
}
