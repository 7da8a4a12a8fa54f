#include "server/host_key.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

enum { KEY_FILE_LIMIT = 1 << 16 };

/* Unlike a rename, the link cannot replace a key that another server has just made. */
static bool write_new(const char *path, const char *text)
{
    char *draft = memory_format("%s.XXXXXX", path);
    int descriptor = mkstemp(draft);
    bool done = descriptor >= 0 && file_write_all(descriptor, text, strlen(text)) &&
                fsync(descriptor) == 0 && (link(draft, path) == 0 || errno == EEXIST);
    int cause = errno;
    if (descriptor >= 0) {
        close(descriptor);
        unlink(draft);
    }
    free(draft);
    errno = cause;
    return done;
}

static char *generate(void)
{
    ssh_key key = NULL;
    char *text = NULL;
    if (ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK)
        ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text);
    ssh_key_free(key);
    return text;
}

static bool create(const char *path, struct problem *problem)
{
    char *text = generate();
    if (!text)
        return problem_set(problem, "libssh cannot make an Ed25519 key");
    bool done = file_make_parents(path, problem) &&
                (write_new(path, text) ||
                 problem_set(problem, "cannot write %s: %s", path, strerror(errno)));
    ssh_string_free_char(text);
    return done;
}

static bool is_private(const char *path, struct problem *problem)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    if (facts.st_uid != geteuid() && facts.st_uid != 0)
        return problem_set(problem, "the host key %s belongs to another user", path);
    return !(facts.st_mode & (S_IRWXG | S_IRWXO)) ||
           problem_set(problem, "the host key %s is open to other users; chmod 600 it", path);
}

ssh_key host_key_load(const char *path, struct problem *problem)
{
    if (lstat(path, &(struct stat){0}) != 0 && errno == ENOENT && !create(path, problem))
        return NULL;
    struct text text;
    if (!is_private(path, problem) || !file_read(path, KEY_FILE_LIMIT, &text, problem))
        return NULL;
    ssh_key key = NULL;
    if (ssh_pki_import_privkey_base64(text.bytes, "", NULL, NULL, &key) != SSH_OK)
        problem_set(problem,
                    "%s is damaged or has a passphrase. Restore it, or delete it to get a new host "
                    "key, of which every guest's ssh will warn",
                    path);
    free(text.bytes);
    return key;
}

struct fingerprint fingerprint_of(ssh_key key)
{
    struct fingerprint fingerprint = {""};
    unsigned char *hash;
    size_t size;
    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &size) != 0)
        return fingerprint;
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, size);
    snprintf(fingerprint.text, sizeof fingerprint.text, "%s", text ? text : "");
    ssh_string_free_char(text);
    ssh_clean_pubkey_hash(&hash);
    return fingerprint;
}
