package dev.tickhost.portal.blocks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which subroutines the rules can reach, and which rules and subroutines can wait. */
final class Subroutines {
    private final Workspace workspace;
    private final Map<Block, String> names = new LinkedHashMap<>();
    private final Set<Block> waiting = new HashSet<>();

    Subroutines(Workspace workspace) {
        this.workspace = workspace;
        Map<Block, List<Block>> callers = new HashMap<>();
        Deque<Block> unread = new ArrayDeque<>(workspace.rules());
        while (!unread.isEmpty()) {
            Block owner = unread.remove();
            owner.forEachInside(block -> {
                Block target = calledBy(block);
                if (target != null && target.enabled) {
                    callers.computeIfAbsent(target, _ -> new ArrayList<>()).add(owner);
                    if (names.putIfAbsent(target, "subroutine" + names.size()) == null) {
                        unread.add(target);
                    }
                } else if (block.type.equals("Wait") || block.type.equals("WaitUntil")) {
                    waiting.add(owner);
                }
            });
        }
        Deque<Block> spreading = new ArrayDeque<>(waiting);
        while (!spreading.isEmpty()) {
            callers.getOrDefault(spreading.remove(), List.of()).stream()
                    .filter(waiting::add)
                    .forEach(spreading::add);
        }
    }

    Set<Block> reachable() {
        return names.keySet();
    }

    @Nullable
    Block calledBy(Block call) {
        return call.type.equals("subroutineInstanceBlock")
                ? workspace.subroutines().get(call.field("SUBROUTINE_NAME"))
                : null;
    }

    String functionName(Block subroutine) {
        return Objects.requireNonNull(names.get(subroutine));
    }

    boolean canWait(Block ruleOrSubroutine) {
        return waiting.contains(ruleOrSubroutine);
    }
}
