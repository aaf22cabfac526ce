#include "common/files/copy_metadata.h"

#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__

#include <copyfile.h>
#include <fcntl.h>

static bool copy_attributes(const char *from, int to) {
    const int source = open(from, O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return false;
    }
    const bool copied =
        fcopyfile(source, to, NULL, COPYFILE_ACL | COPYFILE_XATTR) == 0 || errno == ENOTSUP;
    close(source);
    return copied;
}

#else

#include <linux/limits.h>
#include <sys/xattr.h>

// Linux keeps an ACL as an extended attribute.
static bool copy_attributes(const char *from, int to) {
    fremovexattr(to, "system.posix_acl_access"); // a new file may inherit one from its folder
    char names[XATTR_LIST_MAX];
    const ssize_t length = listxattr(from, names, sizeof names);
    if (length < 0) {
        return errno == ENOTSUP;
    }
    for (const char *name = names; name < names + length; name += strlen(name) + 1) {
        char value[XATTR_SIZE_MAX];
        const ssize_t size = getxattr(from, name, value, sizeof value);
        if (size < 0 || fsetxattr(to, name, value, (size_t)size, 0) != 0) {
            return false;
        }
    }
    return true;
}

#endif

// Nothing is set that is right already, because FAT and its like refuse the attempt.
const char *file_metadata_copy(const char *from, const struct stat *old, int to) {
    struct stat now;
    if (fstat(to, &now) != 0 ||
        (now.st_uid != old->st_uid && fchown(to, old->st_uid, (gid_t)-1) != 0)) {
        return "owner";
    }
    if (now.st_gid != old->st_gid && fchown(to, (uid_t)-1, old->st_gid) != 0) {
        return "group";
    }
    if (!copy_attributes(from, to)) {
        return "ACL or extended attributes";
    }
    if (now.st_mode != old->st_mode && fchmod(to, old->st_mode & ALLPERMS) != 0) {
        return "mode";
    }
    return NULL;
}
