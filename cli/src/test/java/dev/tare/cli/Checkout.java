package dev.tare.cli;

import static org.assertj.core.api.Assertions.assertThat;

/** The sources as a stranger gets them. */
final class Checkout {
    private Checkout() {}

    /** Clones them, with whatever is not yet committed, from a local URL into "my clone". */
    static void cloneInto(Sandbox sandbox) throws Exception {
        sandbox.variables.put("HOME", System.getProperty("user.home")); // Maven's repository is there
        sandbox.variables.put("FROM", System.getProperty("tare.checkout"));
        Sandbox.Ran cloned = sandbox.shell("""
                set -e
                git init -q --bare origin.git
                origin() { git --git-dir=origin.git --work-tree="$FROM" -c user.name=t -c user.email=t@example.org "$@"; }
                origin add --all
                origin commit -q --no-gpg-sign -m sources
                git clone -q "file://$PWD/origin.git" 'my clone'
                """);
        assertThat(cloned.status()).as(cloned.err()).isZero();
    }
}
