package dev.tickhost.easel.physics;

import java.util.List;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.contact.SequentialImpulses;

/** dyn4j's contact solver, which can be stopped between two passes over a pile. */
final class MeteredSolver extends SequentialImpulses<EntityBody> {
    private static final int UNITS_PER_CONTACT = 4;

    private final StepBudget budget;

    MeteredSolver(StepBudget budget) {
        this.budget = budget;
    }

    @Override
    public void solveVelocityContraints(
            List<ContactConstraint<EntityBody>> contacts, TimeStep step, Settings settings) {
        budget.spend(UNITS_PER_CONTACT * contacts.size());
        super.solveVelocityContraints(contacts, step, settings);
    }

    @Override
    public boolean solvePositionContraints(
            List<ContactConstraint<EntityBody>> contacts, TimeStep step, Settings settings) {
        budget.spend(UNITS_PER_CONTACT * contacts.size());
        return super.solvePositionContraints(contacts, step, settings);
    }
}
