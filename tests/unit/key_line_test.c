/* Lines of an authorized_keys file: an option that restricts a key is kept to, or refused. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "server/key_line.h"

#define KEY " ssh-ed25519 AAAA ann's \"laptop"

enum { NOON = 1798891200 }; /* 2027-01-02, UTC */

static bool admits(const char *line, const char *address)
{
    struct key_line key;
    struct problem cause;
    if (!key_line_parse(span_of(line), &key, &cause))
        fail_msg("%s: %s", line, cause.text);
    assert_true(span_is(key.type, "ssh-ed25519") && span_is(key.base64, "AAAA"));
    return key_line_applies(&key, address, NOON);
}

static void options_that_govern_nothing_here_are_passed_over(void **state)
{
    (void)state;
    assert_true(admits("\tssh-ed25519\t AAAA", "192.0.2.1"));
    assert_true(admits("No-X11-Forwarding,restrict,pty" KEY, "192.0.2.1"));
    assert_true(admits("environment=\"A=b, \\\" ssh-rsa BBBB\",no-user-rc" KEY, "192.0.2.1"));
}

static void from_limits_the_address(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"from=\"192.0.2.1\"" KEY, "192.0.2.1", "192.0.2.10"},
        {"from=\"10.0.0.1,192.0.2.?\"" KEY, "192.0.2.7", "192.0.2.77"},
        {"from=\"192.0.2.128/25\"" KEY, "192.0.2.200", "192.0.2.127"},
        {"from=\"*,!192.0.2.0/24\"" KEY, "2001:db8::1", "192.0.2.9"},
        {"FROM=\"2001:DB8:0::1\"" KEY, "2001:db8::1", "2001:db8::2"},
        {"from=\"0.0.0.0/0\"" KEY, "192.0.2.1", "::1"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_true(admits(cases[i][0], cases[i][1]));
        assert_false(admits(cases[i][0], cases[i][2]));
    }
    assert_false(admits("from=\"!192.0.2.1\"" KEY, "192.0.2.2"));
}

static void a_key_expires_in_local_time_or_in_utc(void **state)
{
    (void)state;
    setenv("TZ", "EAST-2", true);
    tzset();
    assert_true(admits("expiry-time=\"20270103\"" KEY, "::1"));
    assert_false(admits("expiry-time=\"20270102\"" KEY, "::1"));
    assert_true(admits("expiry-time=\"202701021300Z\"" KEY, "::1"));
    assert_false(admits("expiry-time=\"20270102130000\"" KEY, "::1"));
}

static void any_other_line_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"command=\"backup\"" KEY, "'command'"},
        {"cert-authority" KEY, "'cert-authority'"},
        {"verify-required" KEY, "'verify-required'"},
        {"form=\"192.0.2.1\"" KEY, "'form'"},
        {"from=\"::1\",from=\"*\"" KEY, "'from'"},
        {"from=\"*,!*.example.org\"" KEY, "'*.example.org'"},
        {"from=\"192.0.2.0/33\"" KEY, "/33"},
        {"from=\"\"" KEY, "from="},
        {"expiry-time=\"2027-01-03\"" KEY, "YYYYMMDD"},
        {"expiry-time=\"20273101\"" KEY, "YYYYMMDD"},
        {"restrict" KEY, "terminal"},
        {"pty,no-pty" KEY, "terminal"},
        {"from=\"192.0.2.1 ssh-ed25519 AAAA", "not a public key"},
        {"---- BEGIN SSH2 PUBLIC KEY ----", "not a public key"},
        {"ssh-ed25519", "not a public key"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct problem cause = {""};
        if (key_line_parse(span_of(cases[i][0]), &(struct key_line){0}, &cause) ||
            !strstr(cause.text, cases[i][1]))
            fail_msg("%s: %s", cases[i][0], cause.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_that_govern_nothing_here_are_passed_over),
        cmocka_unit_test(from_limits_the_address),
        cmocka_unit_test(a_key_expires_in_local_time_or_in_utc),
        cmocka_unit_test(any_other_line_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
