package dev.tickhost.portal.world.soldier;

import dev.tickhost.engine.api.As;
import dev.tickhost.engine.api.ScriptFunction;
import dev.tickhost.portal.value.EnumMember;
import dev.tickhost.portal.value.Handle;
import dev.tickhost.portal.value.ModError;
import org.jspecify.annotations.Nullable;

/** The {@code mod} functions on what a soldier carries. */
public final class InventoryFunctions {
    private final Roster roster;

    public InventoryFunctions(Roster roster) {
        this.roster = roster;
    }

    /** Gives a soldier a weapon, in its usual slot or the one named, replacing what is there. */
    @ScriptFunction
    void addEquipment(
            @As("Player") Handle player,
            @As("Weapons") EnumMember weapon,
            @Nullable WeaponPackage weaponPackage,
            @As("InventorySlots") @Nullable EnumMember desiredInventorySlot) {
        Slot slot = desiredInventorySlot == null ? null : Slot.named(desiredInventorySlot.name());
        inventoryOf(player).add(weapon, weaponPackage, slot);
    }

    /** Gives a soldier a gadget, in its usual slot or the one named, replacing what is there. */
    @ScriptFunction("AddEquipment")
    void addGadget(
            @As("Player") Handle player,
            @As("Gadgets") EnumMember gadget,
            @As("InventorySlots") @Nullable EnumMember desiredInventorySlot) {
        addEquipment(player, gadget, null, desiredInventorySlot);
    }

    /** Gives a soldier armor, which takes weapon damage before health does. */
    @ScriptFunction("AddEquipment")
    void addArmor(@As("Player") Handle player, @As("ArmorTypes") EnumMember armor) {
        inventoryOf(player).receive(armor);
    }

    /** Empties a slot. It is an error if the slot is empty already, unless it is the melee slot. */
    @ScriptFunction
    void removeEquipment(@As("Player") Handle player, @As("InventorySlots") EnumMember inventorySlot) {
        Inventory inventory = inventoryOf(player);
        Slot slot = Slot.named(inventorySlot.name());
        // EA's own BumperCars sample empties the melee slot twice at every deploy, and works.
        if (slot == null || (inventory.in(slot) == null && slot != Slot.MELEE)) {
            throw ModError.NO_WEAPON_ON_SLOT.exception("there is nothing in " + inventorySlot.name());
        }
        inventory.remove(slot);
    }

    /** Takes a weapon or gadget from a soldier who has it. */
    @ScriptFunction("RemoveEquipment")
    void removeItem(@As("Player") Handle player, @As("Weapons | Gadgets") EnumMember equipment) {
        Inventory inventory = inventoryOf(player);
        Slot slot = inventory.slotOf(equipment.name());
        if (slot != null) {
            inventory.remove(slot);
        }
    }

    /** Whether a soldier carries a weapon or gadget. */
    @ScriptFunction
    boolean hasEquipment(@As("Player") Handle player, @As("Weapons | Gadgets") EnumMember equipment) {
        return inventoryOf(player).slotOf(equipment.name()) != null;
    }

    /** Makes a soldier draw what is in a slot, if anything is. */
    @ScriptFunction
    void forceSwitchInventory(@As("Player") Handle player, @As("InventorySlots") EnumMember inventorySlot) {
        Inventory inventory = inventoryOf(player);
        Slot slot = Slot.named(inventorySlot.name());
        if (slot != null) {
            inventory.hold(slot);
        }
    }

    /** Whether a soldier is holding what is in a slot. */
    @ScriptFunction
    boolean isInventorySlotActive(@As("Player") Handle player, @As("InventorySlots") EnumMember inventorySlot) {
        Inventory inventory = inventoryOf(player);
        return inventory.held() != null && inventory.active() == Slot.named(inventorySlot.name());
    }

    /** The rounds loaded in a slot's weapon. */
    @ScriptFunction
    int getInventoryAmmo(@As("Player") Handle player, @As("InventorySlots") EnumMember inventorySlot) {
        Item item = itemIn(player, inventorySlot);
        return item == null ? 0 : item.loaded;
    }

    /** The spare rounds for a slot's weapon. */
    @ScriptFunction
    int getInventoryMagazineAmmo(@As("Player") Handle player, @As("InventorySlots") EnumMember inventorySlot) {
        Item item = itemIn(player, inventorySlot);
        return item == null ? 0 : item.spare;
    }

    /** Sets the rounds loaded in a slot's weapon, up to 9,999. */
    @ScriptFunction
    void setInventoryAmmo(@As("Player") Handle player, @As("InventorySlots") EnumMember inventorySlot, int ammo) {
        Item item = itemIn(player, inventorySlot);
        if (item != null) {
            item.loaded = Math.clamp(ammo, 0, Item.MAX_ROUNDS);
        }
    }

    /** Sets the spare rounds for a slot's weapon, up to 9,999. */
    @ScriptFunction
    void setInventoryMagazineAmmo(
            @As("Player") Handle player, @As("InventorySlots") EnumMember inventorySlot, int magAmmo) {
        Item item = itemIn(player, inventorySlot);
        if (item != null) {
            item.spare = Math.clamp(magAmmo, 0, Item.MAX_ROUNDS);
        }
    }

    /** Refills a soldier's spare ammunition. A crate or a supply bag refills gadgets too. */
    @ScriptFunction
    void resupply(@As("Player") Handle player, @As("ResupplyTypes") EnumMember resupplyType) {
        inventoryOf(player).refill(!resupplyType.is("AmmoBox"));
    }

    /** A new, empty set of weapon attachments. */
    @ScriptFunction
    WeaponPackage createNewWeaponPackage() {
        return new WeaponPackage();
    }

    /** Adds an attachment to a package, replacing one on the same mount. Only a magazine changes how the weapon works. */
    @ScriptFunction
    void addAttachmentToWeaponPackage(@As("WeaponAttachments") EnumMember attachment, WeaponPackage weaponPackage) {
        weaponPackage.add(attachment.name());
    }

    private Inventory inventoryOf(Handle player) {
        return roster.require(player).inventory();
    }

    private @Nullable Item itemIn(Handle player, EnumMember slot) {
        return inventoryOf(player).in(Slot.named(slot.name()));
    }
}
