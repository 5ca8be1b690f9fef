package dev.tickhost.portal.world.soldier;

/** How a family of weapons behaves. Every weapon of a family is the same; the figures are ours, not the game's. */
enum Armament {
    RIFLE(Slot.PRIMARY, Cause.BULLET, 25, 0.12, 30, 150, 0.018),
    SUBMACHINE_GUN(Slot.PRIMARY, Cause.BULLET, 20, 0.09, 30, 80, 0.022),
    MACHINE_GUN(Slot.PRIMARY, Cause.BULLET, 25, 0.12, 100, 150, 0.022),
    MARKSMAN_RIFLE(Slot.PRIMARY, Cause.BULLET, 45, 0.35, 20, 250, 0.01),
    SNIPER_RIFLE(Slot.PRIMARY, Cause.BULLET, 80, 1.2, 5, 500, 0.004),
    SHOTGUN(Slot.PRIMARY, Cause.BULLET, 70, 0.7, 7, 25, 0.02),
    SIDEARM(Slot.SECONDARY, Cause.BULLET, 25, 0.25, 15, 60, 0.02),
    BLADE(Slot.MELEE, Cause.MELEE, 60, 0.8, 0, 2.5, 0),
    GRENADE(Slot.THROWABLE, Cause.EXPLOSION, 110, 1.5, 1, 25, 0.03),
    FIREBOMB(Slot.THROWABLE, Cause.FIRE, 80, 1.5, 1, 25, 0.03),
    LAUNCHER(Slot.GADGET_ONE, Cause.EXPLOSION, 250, 2, 1, 300, 0.01),
    /** A gadget that hurts nobody: using it only spends a charge. */
    TOOL(Slot.GADGET_ONE, Cause.BULLET, 0, 1, 1, 0, 0),
    VEHICLE_GUN(Slot.PRIMARY, Cause.EXPLOSION, 60, 0.5, 0, 300, 0.015);

    final Slot slot;
    final Cause cause;
    final double damage;
    final double secondsPerShot;

    /** Zero for something that never runs out. */
    final int magazine;

    final double rangeMetres;
    final double spreadRadians;

    Armament(
            Slot slot,
            Cause cause,
            double damage,
            double secondsPerShot,
            int magazine,
            double rangeMetres,
            double spreadRadians) {
        this.slot = slot;
        this.cause = cause;
        this.damage = damage;
        this.secondsPerShot = secondsPerShot;
        this.magazine = magazine;
        this.rangeMetres = rangeMetres;
        this.spreadRadians = spreadRadians;
    }

    /** The family of a member of {@code Weapons} or {@code Gadgets}, told by the start of its name. */
    static Armament of(String name, boolean gadget) {
        int end = name.indexOf('_');
        return switch (end < 0 ? name : name.substring(0, end)) {
            case "SMG" -> SUBMACHINE_GUN;
            case "LMG" -> MACHINE_GUN;
            case "DMR" -> MARKSMAN_RIFLE;
            case "Sniper" -> SNIPER_RIFLE;
            case "Shotgun" -> SHOTGUN;
            case "Sidearm" -> SIDEARM;
            case "Melee" -> BLADE;
            case "Launcher" -> name.contains("Smoke") ? TOOL : LAUNCHER;
            case "Throwable" -> thrown(name);
            default -> gadget ? TOOL : RIFLE;
        };
    }

    private static Armament thrown(String name) {
        if (name.contains("Incendiary")) {
            return FIREBOMB;
        }
        return name.contains("Frag") || name.contains("Anti_Vehicle") || name.contains("Knife") ? GRENADE : TOOL;
    }

    boolean bursts() {
        return cause == Cause.EXPLOSION || cause == Cause.FIRE;
    }
}
