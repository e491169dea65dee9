package dev.tare.core.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A claim that a matrix declares, and what its samples say.
 *
 * @param ratio the fastest competitor's p25 over the author's p75; null where something that it needs is missing
 * @param reason the arithmetic, or what is missing
 */
public record Claim(Terms terms, @Nullable Double ratio, boolean holds, String reason) {
    /**
     * On this contract and workload, the ratio is at least the factor.
     *
     * @param against the competitors that the claim is about; all of them must be measured
     */
    public record Terms(String contract, String workload, double factor, List<String> against) {
        public Terms {
            against = List.copyOf(against);
        }
    }
}
