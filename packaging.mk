nobase_pkgdata_DATA = $(GAME_DATA)

MANUAL_FILES = $(wildcard $(srcdir)/README.md $(srcdir)/docs/*.md $(srcdir)/docs/images/*)
nobase_dist_doc_DATA += LICENSE $(MANUAL_FILES:$(srcdir)/%=%)

# These objects hold paths, so a new prefix must rebuild them, be it given to configure or to make.
# Were they named in the rule itself, automake would leave out its own.
OBJECTS_WITH_PATHS = src/base/helper.$(OBJEXT) $(glyphfire_scores_OBJECTS)
COMPILED_PATHS = $(pkglibexecdir) $(sharedscoresdir)
CLEANFILES += compiled-paths
$(OBJECTS_WITH_PATHS): compiled-paths
compiled-paths: FORCE
	@echo '$(COMPILED_PATHS)' | cmp -s - $@ || echo '$(COMPILED_PATHS)' >$@
FORCE:

uninstall-hook:
	for folder in '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(docdir)' '$(DESTDIR)$(pkglibexecdir)'; do \
		case $$folder in */$(PACKAGE)) ;; *) continue ;; esac; \
		test ! -d "$$folder" || find "$$folder" -type d -empty -delete || exit; \
	done

TESTS += tests/install.sh
EXTRA_DIST += tests/install.sh tests/support/installed.sh tests/bare-root.sh tools/bare-root.sh \
	debian/changelog debian/control debian/copyright debian/rules debian/glyphfire.dirs \
	debian/glyphfire.install debian/glyphfire.postinst debian/glyphfire.postrm \
	debian/glyphfire.lintian-overrides debian/glyphfire-audio.install \
	debian/glyphfire-server.default debian/glyphfire-server.install \
	debian/glyphfire-server.postinst debian/glyphfire-server.postrm \
	debian/glyphfire-server.lintian-overrides debian/.gitignore debian/source/format debian/source/options

if TESTING
EXTRA_PROGRAMS += tests/wander
tests_wander_SOURCES = tests/wander.c $(RUNS_SOURCES)
endif
