package dev.tickhost.easel.physics;

import dev.tickhost.easel.argument.Require;
import dev.tickhost.engine.api.ScriptFunction;
import org.dyn4j.geometry.Vector2;

/** Where bodies are and how they move, as scripts read and change it. Speeds past the limits are cut down to them. */
public final class Motion {
    private final Physics physics;

    public Motion(Physics physics) {
        this.physics = physics;
    }

    @ScriptFunction
    double x(double entity) {
        return physics.body(entity).x();
    }

    @ScriptFunction
    double y(double entity) {
        return physics.body(entity).y();
    }

    @ScriptFunction
    void setPos(double entity, double x, double y) {
        EntityBody body = physics.body(entity);
        body.getTransform().setTranslation(Require.coordinate("pos.x", x), Require.coordinate("pos.y", y));
        physics.simulation.moved(body);
    }

    @ScriptFunction
    double heading(double entity) {
        return physics.body(entity).heading();
    }

    @ScriptFunction
    void setHeading(double entity, double heading) {
        EntityBody body = physics.body(entity);
        body.getTransform().setRotation(Require.number("heading", heading));
        physics.simulation.moved(body);
    }

    @ScriptFunction
    double velocityX(double entity) {
        return physics.body(entity).getLinearVelocity().x;
    }

    @ScriptFunction
    double velocityY(double entity) {
        return physics.body(entity).getLinearVelocity().y;
    }

    @ScriptFunction
    void setVelocity(double entity, double x, double y) {
        move(physics.body(entity), Require.number("velocity.x", x), Require.number("velocity.y", y));
    }

    @ScriptFunction
    double turnRate(double entity) {
        return physics.body(entity).getAngularVelocity();
    }

    @ScriptFunction
    void setTurnRate(double entity, double turnRate) {
        turn(physics.body(entity), Require.number("turnRate", turnRate));
    }

    @ScriptFunction
    double mass(double entity) {
        EntityBody body = physics.body(entity);
        return body.isDynamic() ? body.getMass().getMass() : Double.POSITIVE_INFINITY;
    }

    @ScriptFunction
    void applyImpulse(double entity, double x, double y) {
        EntityBody body = physics.body(entity);
        double inverseMass = body.getMass().getInverseMass();
        Vector2 velocity = body.getLinearVelocity();
        move(
                body,
                velocity.x + Require.number("impulse.x", x) * inverseMass,
                velocity.y + Require.number("impulse.y", y) * inverseMass);
    }

    @ScriptFunction
    void applyTurningImpulse(double entity, double impulse) {
        EntityBody body = physics.body(entity);
        double change = Require.number("impulse", impulse) * body.getMass().getInverseInertia();
        turn(body, body.getAngularVelocity() + change);
    }

    private static void move(EntityBody body, double x, double y) {
        double scale = Math.min(1, Simulation.MAX_SPEED / Math.sqrt(x * x + y * y));
        body.setLinearVelocity(x * scale, y * scale);
    }

    private static void turn(EntityBody body, double turnRate) {
        body.setAngularVelocity(Math.clamp(turnRate, -Simulation.MAX_TURN_RATE, Simulation.MAX_TURN_RATE));
    }
}
