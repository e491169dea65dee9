package dev.tare.fork;

/** The user's code cannot be used as it stands. The message says all that is needed, so no stack trace is shown. */
final class UnusableCodeException extends Exception {
    private static final long serialVersionUID = 1;

    UnusableCodeException(String message) {
        super(message);
    }

    /** A runtime made with jlink may lack any module, which would otherwise show as a class that cannot be found. */
    static void requireModule(String module, String neededFor) throws UnusableCodeException {
        if (ModuleLayer.boot().findModule(module).isEmpty()) {
            throw new UnusableCodeException(neededFor + " needs the module " + module + ", which the Java in "
                    + System.getProperty("java.home") + " lacks; choose a full JDK with --java");
        }
    }
}
