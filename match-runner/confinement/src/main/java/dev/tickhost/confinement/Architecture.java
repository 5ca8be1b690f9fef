package dev.tickhost.confinement;

/** The processors whose system call numbers are known. Both are little-endian. */
enum Architecture {
    ARM64(0xC00000B7),
    X64(0xC000003E);

    /** The kernel's {@code AUDIT_ARCH_*} value, which a filter sees beside each call. */
    final int auditCode;

    Architecture(int auditCode) {
        this.auditCode = auditCode;
    }

    static Architecture current() {
        String platform = System.getProperty("os.name") + " " + System.getProperty("os.arch");
        return switch (platform) {
            case "Linux aarch64" -> ARM64;
            case "Linux amd64" -> X64;
            default -> throw new IllegalStateException("it needs Linux on arm64 or x86_64, and this is " + platform);
        };
    }
}
