package dev.tickhost.portal.world.soldier;

import org.jspecify.annotations.Nullable;

/** A weapon or gadget in someone's hands, with its ammunition. */
final class Item {
    static final int MAX_NAME_LENGTH = 100;
    static final int MAX_ROUNDS = 9_999;
    private static final int SPARE_MAGAZINES = 5;

    final WeaponUnlock unlock;
    final Armament armament;
    final int magazine;
    int loaded;
    int spare;

    private Item(String name, Armament armament, int magazine) {
        this.unlock = new WeaponUnlock(name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)));
        this.armament = armament;
        this.magazine = magazine;
        this.loaded = magazine;
        refill();
    }

    static Item weapon(String name) {
        return of(name, false, null);
    }

    static Item gadget(String name) {
        return of(name, true, null);
    }

    static Item of(String name, boolean gadget, @Nullable WeaponPackage attachments) {
        Armament armament = Armament.of(name, gadget);
        int rounds = attachments == null ? 0 : attachments.magazineRounds();
        return new Item(name, armament, rounds > 0 ? rounds : armament.magazine);
    }

    static Item vehicleGun() {
        return new Item("", Armament.VEHICLE_GUN, 0);
    }

    String name() {
        return unlock.name();
    }

    boolean isPortalGadget() {
        return name().equals("Misc_PortalGadget");
    }

    boolean canHurt() {
        return armament.damage > 0 && (magazine == 0 || loaded > 0 || spare > 0);
    }

    void refill() {
        spare = Math.max(spare, magazine == 1 ? 1 : magazine * SPARE_MAGAZINES);
    }

    /** The slot that it takes when a script names none. */
    Slot usualSlot() {
        if (name().startsWith("Class_")) {
            return Slot.CLASS_GADGET;
        } else if (name().startsWith("CallIn_")) {
            return Slot.CALL_IN;
        }
        return name().startsWith("Throwable_") ? Slot.THROWABLE : armament.slot;
    }
}
