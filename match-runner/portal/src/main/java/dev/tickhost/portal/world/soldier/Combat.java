package dev.tickhost.portal.world.soldier;

import dev.tickhost.engine.api.Vec3;
import dev.tickhost.portal.event.Handler;
import dev.tickhost.portal.value.ObjectKind;
import dev.tickhost.portal.world.entity.Entity;
import dev.tickhost.portal.world.entity.WorldContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Damage, man-down, revives and death. */
public final class Combat {
    private static final double BLEED_OUT_SECONDS = 10;
    private static final double CORPSE_SECONDS = 2;
    private static final double REGENERATION_DELAY_SECONDS = 5;
    private static final double REGENERATION_PER_SECOND = 10;
    private static final double REVIVE_SECONDS = 2;
    private static final double REVIVE_REACH_METRES = 3;

    private final WorldContext world;
    private final Roster roster;
    private final List<Mount> mounts;
    private @Nullable Boolean friendlyFire;
    double aiToHumanFactor = 1;

    Combat(WorldContext world, Roster roster) {
        this.world = world;
        this.roster = roster;
        this.mounts = world.entities().all(ObjectKind.VEHICLE, Mount.class);
    }

    public void setFriendlyFire(boolean enabled) {
        friendlyFire = enabled;
    }

    /** Whether one player's weapons work on a team. */
    public boolean mayHurt(Player attacker, int team) {
        return attacker.team() != team || (friendlyFire == null ? attacker.rules.friendlyFire() : friendlyFire);
    }

    /** Damage that no weapon did. With no attacker it counts as self-inflicted. */
    public void hurt(Player victim, double amount, @Nullable Player attacker, Cause cause) {
        hurt(victim, amount, attacker == null ? victim : attacker, cause, WeaponUnlock.NONE);
    }

    void hurt(Player victim, double amount, Player attacker, Cause cause, WeaponUnlock weapon) {
        double damage = amount * victim.damageFactor;
        if (!victim.isAlive() || !(damage > 0)) {
            return;
        }
        double absorbed = cause == Cause.SCRIPT ? 0 : Math.min(victim.inventory().armor, damage);
        victim.inventory().armor -= absorbed;
        victim.health = Math.max(0, victim.health - (damage - absorbed));
        victim.hurtAt = world.now();
        if (attacker.isLive()) {
            victim.attackers.set(attacker.id());
        }
        if (world.wants(Handler.ON_PLAYER_DAMAGED)) {
            world.raiseAfterPostUpdate(
                    Handler.ON_PLAYER_DAMAGED, victim.handle(), Roster.handleOf(attacker), cause.damageType, weapon);
        }
        if (victim.health == 0) {
            Player.Blow blow = new Player.Blow(attacker, cause, weapon);
            boolean fellDown = knockDown(victim, blow);
            // An AI soldier goes through man-down within the one tick, so that event arrives after its death.
            if (!fellDown || victim.isAi()) {
                die(victim, blow);
            }
        }
    }

    /** Hurts everything around a point, less with distance. */
    void burst(Vec3 centre, double radius, double damage, Player attacker, Item weapon) {
        List<Player> players = roster.all();
        for (int i = 0; i < players.size(); i++) {
            Player victim = players.get(i);
            double share = shareOfBurst(victim, centre, radius);
            if (share > 0 && victim.mount == null && mayHurt(attacker, victim.team())) {
                hurt(
                        victim,
                        damage * share * factorBetween(attacker, victim),
                        attacker,
                        weapon.armament.cause,
                        weapon.unlock);
            }
        }
        for (int i = mounts.size() - 1; i >= 0; i--) {
            Mount mount = mounts.get(i);
            double share = shareOfBurst(mount, centre, radius + 3);
            if (share > 0 && mayHurt(attacker, mount.team())) {
                mount.damage(damage * Math.min(1, 2 * share), attacker);
            }
        }
    }

    private static double shareOfBurst(Entity target, Vec3 centre, double radius) {
        double squared = target.squaredDistanceTo(centre.x(), centre.y() - 1, centre.z());
        return squared < radius * radius ? 1 - Math.sqrt(squared) / radius : 0;
    }

    double factorBetween(Player attacker, Player victim) {
        return attacker.rules.damage() * (attacker.isAi() && !victim.isAi() ? aiToHumanFactor : 1);
    }

    /** Puts a soldier in man-down, if it has such a state, and says whether it did. */
    boolean knockDown(Player victim, Player.Blow blow) {
        if (victim.skipsManDown || !victim.rules.manDown() || victim.mount != null) {
            return false;
        }
        victim.health = 0;
        victim.fatalBlow = blow;
        victim.become(Life.DOWN);
        world.raiseAfterPostUpdate(Handler.ON_MANDOWN, victim.handle(), Roster.handleOf(blow.attacker()));
        return true;
    }

    /** Ends a life with no man-down. One who is already down dies of the blow that felled them. */
    public void kill(Player victim, @Nullable Player attacker, Cause cause) {
        if (victim.life() == Life.DOWN && victim.fatalBlow != null) {
            die(victim, victim.fatalBlow);
        } else if (victim.isAlive()) {
            die(victim, new Player.Blow(attacker == null ? victim : attacker, cause, WeaponUnlock.NONE));
        }
    }

    private void die(Player victim, Player.Blow blow) {
        if (victim.mount != null) {
            victim.mount.eject(victim);
        }
        victim.health = 0;
        victim.deaths++;
        victim.fatalBlow = null;
        victim.become(Life.DEAD);
        Player killer = blow.attacker();
        CauseName how = blow.cause().deathType;
        world.raise(Handler.ON_PLAYER_DIED, victim.handle(), Roster.handleOf(killer), how, blow.weapon());
        if (killer.isLive()) {
            killer.kills += killer.isEnemyOf(victim) ? 1 : 0;
            world.raise(Handler.ON_PLAYER_EARNED_KILL, killer.handle(), victim.handle(), how, blow.weapon());
        }
        for (int id = victim.attackers.nextSetBit(0); id >= 0; id = victim.attackers.nextSetBit(id + 1)) {
            Player helper = roster.withId(id);
            if (helper != null && !helper.equals(killer) && helper.isEnemyOf(victim)) {
                world.raise(Handler.ON_PLAYER_EARNED_KILL_ASSIST, helper.handle(), victim.handle());
            }
        }
    }

    /** Sends a player back to the deploy screen from any state, with no death. */
    public void undeploy(Player player) {
        if (player.life() != Life.UNDEPLOYED) {
            if (player.mount != null) {
                player.mount.eject(player);
            }
            player.fatalBlow = null;
            player.become(Life.UNDEPLOYED);
            world.raise(Handler.ON_PLAYER_UNDEPLOY, player.handle());
        }
    }

    void revive(Player patient, Player medic) {
        if (patient.life() == Life.DOWN) {
            patient.become(Life.ALIVE);
            patient.health = patient.maxHealth();
            patient.fatalBlow = null;
            patient.attackers.clear();
            world.raise(Handler.ON_REVIVED, patient.handle(), medic.handle());
        }
    }

    /** The task of getting a fallen team-mate back up. */
    public Task revival(Player patient) {
        return new Task() {
            @Override
            public double seconds() {
                return REVIVE_SECONDS;
            }

            @Override
            public boolean continues(Player medic) {
                boolean possible = patient.life() == Life.DOWN && medic.isWithin(REVIVE_REACH_METRES, patient);
                if (possible) {
                    patient.revivedByOthersUntil = world.now() + 1.5 * world.deltaSeconds();
                }
                return possible;
            }

            @Override
            public void complete(Player medic) {
                revive(patient, medic);
            }

            @Override
            public boolean isRevive() {
                return true;
            }
        };
    }

    void heal(Player patient, double amount) {
        if (patient.isAlive() && amount > 0) {
            patient.health = Math.min(patient.maxHealth(), patient.health + amount);
            if (patient.health == patient.maxHealth()) {
                patient.attackers.clear();
            }
        }
    }

    void recover(Player player, double now, double seconds) {
        if (player.health < player.maxHealth() && now - player.hurtAt >= REGENERATION_DELAY_SECONDS) {
            heal(player, REGENERATION_PER_SECOND * player.rules.regeneration() * seconds);
        }
    }

    /** Moves a soldier that is not on its feet along toward the deploy screen. */
    void fade(Player player) {
        if (player.life() == Life.DOWN && player.secondsInLife() >= BLEED_OUT_SECONDS && !player.isBeingRevived()) {
            kill(player, null, Cause.SCRIPT);
        } else if (player.life() == Life.DEAD && player.secondsInLife() >= CORPSE_SECONDS) {
            undeploy(player);
        }
    }
}
