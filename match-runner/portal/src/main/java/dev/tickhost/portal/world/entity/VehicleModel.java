package dev.tickhost.portal.world.entity;

/**
 * The few numbers that stand in for a vehicle's handling.
 *
 * @param topSpeed in metres a second; zero for an emplacement
 * @param smallArmsShare how much of a bullet's damage gets through
 */
public record VehicleModel(
        String name, Travel travel, int seats, double topSpeed, double health, double smallArmsShare, boolean armed) {

    /** What a vehicle moves over. */
    public enum Travel {
        LAND,
        WATER,
        AIR,
        FIXED
    }

    /** The model for a member of {@code VehicleList} or {@code StationaryEmplacements}. A newer one is a truck. */
    public static VehicleModel named(String name) {
        return switch (name.endsWith("_Pax") ? name.substring(0, name.length() - 4) : name) {
            case "", "Abrams", "Leopard" -> new VehicleModel(name, Travel.LAND, 3, 15, 1000, 0.1, true);
            case "CV90", "M2Bradley" -> new VehicleModel(name, Travel.LAND, 6, 17, 1000, 0.1, true);
            case "Cheetah", "Gepard", "M142_MRAS" -> new VehicleModel(name, Travel.LAND, 2, 16, 1000, 0.1, true);
            case "DirtBike", "Quadbike", "Couch" -> new VehicleModel(name, Travel.LAND, 2, 22, 300, 1, false);
            case "GolfCart" -> new VehicleModel(name, Travel.LAND, 4, 10, 300, 1, false);
            case "RHIB", "RCB_90_Patrol_Boat" -> new VehicleModel(name, Travel.WATER, 4, 18, 600, 0.5, false);
            case "AH64", "Eurocopter" -> new VehicleModel(name, Travel.AIR, 2, 45, 1000, 0.2, true);
            case "AH6M" -> new VehicleModel(name, Travel.AIR, 4, 45, 800, 0.3, true);
            case "UH60" -> new VehicleModel(name, Travel.AIR, 5, 40, 1000, 0.2, false);
            case "F16", "F22", "JAS39", "SU57", "F_74A_Seacat", "FA_81F_Super_Spectre" ->
                new VehicleModel(name, Travel.AIR, 1, 90, 1000, 0.2, true);
            case "BGM71TOW", "GDF009", "M2MG" -> new VehicleModel(name, Travel.FIXED, 1, 0, 500, 0.5, true);
            default -> new VehicleModel(name, Travel.LAND, 4, 20, 600, 0.5, false);
        };
    }

    public boolean drives() {
        return travel == Travel.LAND;
    }

    public boolean flies() {
        return travel == Travel.AIR;
    }
}
