BEGIN TRANSACTION;
CREATE TABLE "accounts_player" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "first_name" varchar(150) NOT NULL, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "username" varchar(30) NOT NULL UNIQUE, "name_key" text NOT NULL UNIQUE, "is_guest" bool NOT NULL, "last_seen" date NOT NULL, "session_epoch" integer unsigned NOT NULL CHECK ("session_epoch" >= 0));
INSERT INTO "accounts_player" VALUES(1,'pbkdf2_sha256$1000000$73616c7420666f7220416461$Xs8zrAYz7kY1nfn7I/b46uYYCVFcO8PBMrsO4gcpzSk=',NULL,1,'','','',1,1,'2026-12-25 03:00:58.477178','Ada','ada',0,'2026-12-25',0);
INSERT INTO "accounts_player" VALUES(2,'pbkdf2_sha256$1000000$73616c7420666f722042c3b820f09f8eb2$uqUAsf9aAly26KFZsxdXoCrD87qocxD8ARtrGi40W+E=',NULL,0,'','','',0,1,'2026-12-25 03:00:59.089374','Bø 🎲','bø 🎲',0,'2026-12-25',0);
INSERT INTO "accounts_player" VALUES(3,'!m16I7DCdl5j0boFVHINlwL6CjkaUuem9Y0XyoW6E',NULL,0,'','','',0,1,'2026-12-25 03:00:59.113651','guest-a1fb66b40866da1a7346b691','guest-a1fb66b40866da1a7346b691',1,'2026-12-25',0);
CREATE TABLE "accounts_player_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_player_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(2,1,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(3,1,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(4,1,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(5,2,'add_almanac','Can add almanac');
INSERT INTO "auth_permission" VALUES(6,2,'change_almanac','Can change almanac');
INSERT INTO "auth_permission" VALUES(7,2,'delete_almanac','Can delete almanac');
INSERT INTO "auth_permission" VALUES(8,2,'view_almanac','Can view almanac');
INSERT INTO "auth_permission" VALUES(9,3,'add_round','Can add round');
INSERT INTO "auth_permission" VALUES(10,3,'change_round','Can change round');
INSERT INTO "auth_permission" VALUES(11,3,'delete_round','Can delete round');
INSERT INTO "auth_permission" VALUES(12,3,'view_round','Can view round');
INSERT INTO "auth_permission" VALUES(13,4,'add_weekday','Can add weekday');
INSERT INTO "auth_permission" VALUES(14,4,'change_weekday','Can change weekday');
INSERT INTO "auth_permission" VALUES(15,4,'delete_weekday','Can delete weekday');
INSERT INTO "auth_permission" VALUES(16,4,'view_weekday','Can view weekday');
INSERT INTO "auth_permission" VALUES(17,5,'add_pastterms','Can add past terms');
INSERT INTO "auth_permission" VALUES(18,5,'change_pastterms','Can change past terms');
INSERT INTO "auth_permission" VALUES(19,5,'delete_pastterms','Can delete past terms');
INSERT INTO "auth_permission" VALUES(20,5,'view_pastterms','Can view past terms');
INSERT INTO "auth_permission" VALUES(21,6,'add_run','Can add run');
INSERT INTO "auth_permission" VALUES(22,6,'change_run','Can change run');
INSERT INTO "auth_permission" VALUES(23,6,'delete_run','Can delete run');
INSERT INTO "auth_permission" VALUES(24,6,'view_run','Can view run');
INSERT INTO "auth_permission" VALUES(25,7,'add_checkpoint','Can add checkpoint');
INSERT INTO "auth_permission" VALUES(26,7,'change_checkpoint','Can change checkpoint');
INSERT INTO "auth_permission" VALUES(27,7,'delete_checkpoint','Can delete checkpoint');
INSERT INTO "auth_permission" VALUES(28,7,'view_checkpoint','Can view checkpoint');
INSERT INTO "auth_permission" VALUES(29,8,'add_connection','Can add connection');
INSERT INTO "auth_permission" VALUES(30,8,'change_connection','Can change connection');
INSERT INTO "auth_permission" VALUES(31,8,'delete_connection','Can delete connection');
INSERT INTO "auth_permission" VALUES(32,8,'view_connection','Can view connection');
INSERT INTO "auth_permission" VALUES(33,9,'add_heartbeat','Can add heartbeat');
INSERT INTO "auth_permission" VALUES(34,9,'change_heartbeat','Can change heartbeat');
INSERT INTO "auth_permission" VALUES(35,9,'delete_heartbeat','Can delete heartbeat');
INSERT INTO "auth_permission" VALUES(36,9,'view_heartbeat','Can view heartbeat');
INSERT INTO "auth_permission" VALUES(37,10,'add_server','Can add server');
INSERT INTO "auth_permission" VALUES(38,10,'change_server','Can change server');
INSERT INTO "auth_permission" VALUES(39,10,'delete_server','Can delete server');
INSERT INTO "auth_permission" VALUES(40,10,'view_server','Can view server');
INSERT INTO "auth_permission" VALUES(41,11,'add_match','Can add match');
INSERT INTO "auth_permission" VALUES(42,11,'change_match','Can change match');
INSERT INTO "auth_permission" VALUES(43,11,'delete_match','Can delete match');
INSERT INTO "auth_permission" VALUES(44,11,'view_match','Can view match');
INSERT INTO "auth_permission" VALUES(45,12,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(46,12,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(47,12,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(48,12,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(49,13,'add_offer','Can add offer');
INSERT INTO "auth_permission" VALUES(50,13,'change_offer','Can change offer');
INSERT INTO "auth_permission" VALUES(51,13,'delete_offer','Can delete offer');
INSERT INTO "auth_permission" VALUES(52,13,'view_offer','Can view offer');
INSERT INTO "auth_permission" VALUES(53,14,'add_rating','Can add rating');
INSERT INTO "auth_permission" VALUES(54,14,'change_rating','Can change rating');
INSERT INTO "auth_permission" VALUES(55,14,'delete_rating','Can delete rating');
INSERT INTO "auth_permission" VALUES(56,14,'view_rating','Can view rating');
INSERT INTO "auth_permission" VALUES(57,15,'add_ratingchange','Can add rating change');
INSERT INTO "auth_permission" VALUES(58,15,'change_ratingchange','Can change rating change');
INSERT INTO "auth_permission" VALUES(59,15,'delete_ratingchange','Can delete rating change');
INSERT INTO "auth_permission" VALUES(60,15,'view_ratingchange','Can view rating change');
INSERT INTO "auth_permission" VALUES(61,18,'add_review','Can add review');
INSERT INTO "auth_permission" VALUES(62,18,'change_review','Can change review');
INSERT INTO "auth_permission" VALUES(63,18,'delete_review','Can delete review');
INSERT INTO "auth_permission" VALUES(64,18,'view_review','Can view review');
INSERT INTO "auth_permission" VALUES(65,19,'view_entry','Can view ranked score');
INSERT INTO "auth_permission" VALUES(66,19,'change_entry','Can change ranked score');
INSERT INTO "auth_permission" VALUES(67,20,'add_replaylink','Can add replay link');
INSERT INTO "auth_permission" VALUES(68,20,'change_replaylink','Can change replay link');
INSERT INTO "auth_permission" VALUES(69,20,'delete_replaylink','Can delete replay link');
INSERT INTO "auth_permission" VALUES(70,20,'view_replaylink','Can view replay link');
INSERT INTO "auth_permission" VALUES(71,21,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(72,21,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(73,21,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(74,21,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(75,22,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(76,22,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(77,22,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(78,22,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(79,23,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(80,23,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(81,23,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(82,23,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(83,24,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(84,24,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(85,24,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(86,24,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(87,25,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(88,25,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(89,25,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(90,25,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(91,26,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(92,26,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(93,26,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(94,26,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(95,27,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(96,27,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(97,27,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(98,27,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(99,28,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(100,28,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(101,28,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(102,28,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(103,29,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(104,29,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(105,29,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(106,29,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'accounts','player');
INSERT INTO "django_content_type" VALUES(2,'solo','almanac');
INSERT INTO "django_content_type" VALUES(3,'solo','round');
INSERT INTO "django_content_type" VALUES(4,'solo','weekday');
INSERT INTO "django_content_type" VALUES(5,'solo','pastterms');
INSERT INTO "django_content_type" VALUES(6,'solo','run');
INSERT INTO "django_content_type" VALUES(7,'solo','checkpoint');
INSERT INTO "django_content_type" VALUES(8,'matches','connection');
INSERT INTO "django_content_type" VALUES(9,'matches','heartbeat');
INSERT INTO "django_content_type" VALUES(10,'matches','server');
INSERT INTO "django_content_type" VALUES(11,'matches','match');
INSERT INTO "django_content_type" VALUES(12,'matches','seat');
INSERT INTO "django_content_type" VALUES(13,'lobby','offer');
INSERT INTO "django_content_type" VALUES(14,'ratings','rating');
INSERT INTO "django_content_type" VALUES(15,'ratings','ratingchange');
INSERT INTO "django_content_type" VALUES(16,'records','removedscore');
INSERT INTO "django_content_type" VALUES(17,'records','band');
INSERT INTO "django_content_type" VALUES(18,'records','review');
INSERT INTO "django_content_type" VALUES(19,'records','entry');
INSERT INTO "django_content_type" VALUES(20,'records','replaylink');
INSERT INTO "django_content_type" VALUES(21,'admin','logentry');
INSERT INTO "django_content_type" VALUES(22,'auth','permission');
INSERT INTO "django_content_type" VALUES(23,'auth','group');
INSERT INTO "django_content_type" VALUES(24,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(25,'sessions','session');
INSERT INTO "django_content_type" VALUES(26,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(27,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(28,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(29,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 03:00:56.526739');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-25 03:00:56.532646');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-25 03:00:56.552847');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-25 03:00:56.567436');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-25 03:00:56.577415');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-25 03:00:56.593366');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-25 03:00:56.601603');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-25 03:00:56.602274');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-25 03:00:56.605968');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-25 03:00:56.614669');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-25 03:00:56.620876');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-25 03:00:56.629709');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-25 03:00:56.632649');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-25 03:00:56.642598');
INSERT INTO "django_migrations" VALUES(15,'accounts','0001_initial','2026-12-25 03:00:56.651154');
INSERT INTO "django_migrations" VALUES(16,'admin','0001_initial','2026-12-25 03:00:56.662009');
INSERT INTO "django_migrations" VALUES(17,'admin','0002_logentry_remove_auto_add','2026-12-25 03:00:56.686218');
INSERT INTO "django_migrations" VALUES(18,'admin','0003_logentry_add_action_flag_choices','2026-12-25 03:00:56.714751');
INSERT INTO "django_migrations" VALUES(19,'axes','0001_initial','2026-12-25 03:00:56.720346');
INSERT INTO "django_migrations" VALUES(20,'axes','0002_auto_20151217_2044','2026-12-25 03:00:56.807524');
INSERT INTO "django_migrations" VALUES(21,'axes','0003_auto_20160322_0929','2026-12-25 03:00:56.843084');
INSERT INTO "django_migrations" VALUES(22,'axes','0004_auto_20181024_1538','2026-12-25 03:00:56.865693');
INSERT INTO "django_migrations" VALUES(23,'axes','0005_remove_accessattempt_trusted','2026-12-25 03:00:56.881957');
INSERT INTO "django_migrations" VALUES(24,'axes','0006_remove_accesslog_trusted','2026-12-25 03:00:56.898362');
INSERT INTO "django_migrations" VALUES(25,'axes','0007_alter_accessattempt_unique_together','2026-12-25 03:00:56.938841');
INSERT INTO "django_migrations" VALUES(26,'axes','0008_accessfailurelog','2026-12-25 03:00:56.941499');
INSERT INTO "django_migrations" VALUES(27,'axes','0009_add_session_hash','2026-12-25 03:00:56.952995');
INSERT INTO "django_migrations" VALUES(28,'axes','0010_accessattemptexpiration','2026-12-25 03:00:56.958101');
INSERT INTO "django_migrations" VALUES(29,'matches','0001_initial','2026-12-25 03:00:57.012418');
INSERT INTO "django_migrations" VALUES(30,'lobby','0001_initial','2026-12-25 03:00:57.055676');
INSERT INTO "django_migrations" VALUES(31,'ratings','0001_initial','2026-12-25 03:00:57.090709');
INSERT INTO "django_migrations" VALUES(32,'solo','0001_initial','2026-12-25 03:00:57.351999');
INSERT INTO "django_migrations" VALUES(33,'records','0001_initial','2026-12-25 03:00:57.720255');
INSERT INTO "django_migrations" VALUES(34,'sessions','0001_initial','2026-12-25 03:00:57.730764');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
CREATE TABLE "lobby_offer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token" varchar(20) NOT NULL UNIQUE, "minutes" smallint unsigned NOT NULL CHECK ("minutes" >= 0), "rated" bool NOT NULL, "private" bool NOT NULL, "created_at" datetime NOT NULL, "expires_at" datetime NOT NULL, "match_id" varchar(12) NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL UNIQUE REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "matches_connection" ("id" varchar(32) NOT NULL PRIMARY KEY, "server" varchar(32) NOT NULL, "player_id" bigint NOT NULL, "topic" varchar(64) NOT NULL, "seat" smallint unsigned NULL CHECK ("seat" >= 0));
CREATE TABLE "matches_heartbeat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "beat_at" bigint NOT NULL, "downtime" bigint NOT NULL);
INSERT INTO "matches_heartbeat" VALUES(1,1798167678973,1514);
CREATE TABLE "matches_match" ("id" varchar(12) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "private" bool NOT NULL, "rated" bool NOT NULL, "minutes" smallint unsigned NOT NULL CHECK ("minutes" >= 0), "seed" varchar(64) NOT NULL, "first" smallint unsigned NOT NULL CHECK ("first" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "deadline" bigint NULL, "ended_at" datetime NULL, "reason" varchar(10) NOT NULL, "winner" smallint unsigned NULL CHECK ("winner" >= 0), "state" text NOT NULL CHECK ((JSON_VALID("state") OR "state" IS NULL)), "actions" text NOT NULL);
INSERT INTO "matches_match" VALUES('br4qs7p6td7m','2026-12-25 03:01:17.629242',0,1,10,'4df10eb340fe426be1f6ebb592549379',0,207,209,NULL,'2026-12-25 03:01:18.102405','win_card',1,'{"id":"br4qs7p6td7m","position":{"format":1,"board":[8,0,0,4,0,0,0,0,0],"shop":{"energy1":8,"energy2":0,"energy3":0,"move1":8,"move2":4,"all_rounder":0,"tile2":8,"tile4":6,"tile8":6,"multiply":4,"divide":4,"points40":8,"draw1":0,"win":0},"turn":1,"energy":0,"moves":0,"players":[{"hand":["tile2","energy3","energy3","draw1","energy1"],"deck":["all_rounder","energy3","energy1","energy1"],"discard":["energy2","energy1","draw1","all_rounder","energy2","energy1","tile2","energy1","energy3","move1","energy2","energy1"],"in_play":[],"score":54,"clock_ms":599747},{"hand":[],"deck":["energy1","tile2","energy1","move1"],"discard":["draw1","energy1","all_rounder","energy1","energy2","energy1","tile2","energy2","energy2","draw1","energy1","all_rounder","energy2","energy3","win"],"in_play":["energy3","energy3","energy3","energy1","energy2"],"score":44,"clock_ms":599802}],"result":{"winner":1,"reason":"win_card"},"seed":"4df10eb340fe426be1f6ebb592549379","shuffles":[6,5],"card_points":[8,10],"purchase_points":[0,0]},"lapses_at":1798167721115,"away_since":[null,null],"bot":"","version":207,"revision":209,"running_since":1798167676588,"acted":[true,true],"recent":[[0,[8,0,0,4,0,0,0,0,0],"play energy1"],[0,[8,0,0,4,0,0,0,0,0],"play energy3"],[0,[8,0,0,4,0,0,0,0,0],"play move1"],[0,[8,0,0,4,0,0,0,0,0],"play energy2"],[0,[8,0,0,4,0,0,0,0,0],"play energy1"],[0,[8,0,0,4,0,0,0,0,0],"end"],[1,[8,0,0,4,0,0,0,0,0],"play energy3"],[1,[8,0,0,4,0,0,0,0,0],"play energy3"],[1,[8,0,0,4,0,0,0,0,0],"play energy3"],[1,[8,0,0,4,0,0,0,0,0],"play energy1"],[1,[8,0,0,4,0,0,0,0,0],"play energy2"],[1,[8,0,0,4,0,0,0,0,0],"buy win"]],"cause":"","blamed":null,"rematch_by":null,"rematch":"","format":1}','13 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play energy1
7 0 play energy1
3 0 buy energy2
5 0 end
1 1 play energy1
1 1 play energy1
0 1 play energy1
9 1 buy draw1
1 1 end
1 0 play move1
0 0 play energy1
1 0 play energy1
11 0 end
4 1 play energy1
0 1 play energy1
0 1 play move1
0 1 play energy1
0 1 play energy1
2 1 buy energy2
0 1 end
10 0 play move1
1 0 play energy1
0 0 play energy1
3 0 end
4 1 play energy2
0 1 play move1
0 1 play energy1
0 1 play draw1
1 1 play energy1
1 1 buy energy2
5 1 end
1 0 play energy1
0 0 play energy1
1 0 play energy1
0 0 play energy1
0 0 play energy2
2 0 buy all_rounder
0 0 end
1 1 play energy1
0 1 play energy1
1 1 play energy1
0 1 play energy1
1 1 buy energy2
0 1 end
14 0 play energy1
0 0 play energy2
0 0 play energy1
1 0 play all_rounder
0 0 play energy1
10 0 play energy1
2 0 slide left
0 0 buy energy3
1 0 end
3 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
10 1 buy energy2
1 1 end
6 0 play energy1
1 0 play energy1
0 0 play move1
0 0 play energy1
2 0 play tile2 0
0 0 buy draw1
0 0 end
12 1 play energy1
1 1 play energy1
0 1 play energy1
0 1 play draw1
1 1 play energy2
1 1 play energy2
1 1 buy energy3
0 1 end
7 0 play energy1
0 0 play energy1
0 0 play move1
2 0 play tile2 1
7 0 play tile2 4
1 0 slide right
1 0 end
1 1 play move1
0 1 play energy2
1 1 play energy2
1 1 play tile2 8
0 1 slide up
6 1 buy energy2
1 1 end
5 0 play energy1
1 0 play energy1
0 0 play energy1
0 0 play draw1
1 0 play energy1
8 0 play all_rounder
1 0 play energy2
5 0 slide left
1 0 buy energy3
0 0 end
1 1 play energy1
1 1 play energy2
0 1 play energy1
0 1 play energy1
1 1 play energy3
10 1 buy energy3
1 1 end
1 0 play energy3
0 0 play energy1
0 0 play energy2
1 0 play energy3
3 0 play move1
1 0 buy energy3
1 0 end
1 1 play energy1
0 1 play energy1
0 1 play energy1
8 1 play draw1
1 1 play energy2
6 1 play energy1
1 1 buy all_rounder
0 1 end
6 0 play energy1
0 0 play draw1
0 0 play energy1
1 0 play all_rounder
6 0 play energy1
9 0 buy energy2
0 0 end
1 1 play energy1
0 1 play draw1
1 1 play energy1
0 1 play energy3
0 1 play energy2
14 1 play energy1
2 1 buy energy3
0 1 end
8 0 play energy1
1 0 play energy1
0 0 play energy1
0 0 play energy1
1 0 play energy3
1 0 buy energy3
0 0 end
8 1 play energy2
0 1 play energy3
1 1 play energy2
0 1 play move1
2 1 buy energy3
1 1 end
3 0 play all_rounder
1 0 play move1
0 0 play energy1
0 0 play draw1
2 0 play energy2
0 0 play energy3
5 0 buy all_rounder
0 0 end
3 1 play energy2
4 1 play energy1
1 1 play energy1
0 1 play energy2
0 1 play energy1
1 1 buy all_rounder
1 1 end
2 0 play energy1
0 0 play energy1
20 0 play energy3
4 0 play energy2
11 0 buy energy2
1 0 buy draw1
0 0 end
2 1 play energy1
0 1 play all_rounder
0 1 play energy1
0 1 play energy2
11 1 play energy1
2 1 buy draw1
10 1 end
1 0 play energy2
0 0 play energy1
0 0 play draw1
1 0 play all_rounder
7 0 play energy2
0 0 play energy1
7 0 end
1 1 play energy2
0 1 play energy2
0 1 play draw1
0 1 play energy1
0 1 play all_rounder
10 1 play energy2
1 1 play energy3
8 1 end
1 0 play energy1
1 0 play energy3
2 0 play move1
0 0 play energy2
0 0 play energy1
8 0 end
1 1 play energy3
1 1 play energy3
1 1 play energy3
0 1 play energy1
0 1 play energy2
7 1 buy win
');
INSERT INTO "matches_match" VALUES('kfk2myiq5z2j','2026-12-25 03:01:17.652077',1,0,10,'be63c16e3612e8409c6063b170b462d2',0,316,317,NULL,'2026-12-25 03:01:18.945193','locked',1,'{"id":"kfk2myiq5z2j","position":{"format":1,"board":[4,8,2,16,64,4,8,16,2],"shop":{"energy1":5,"energy2":0,"energy3":0,"move1":4,"move2":1,"tile2":7,"tile4":1,"multiply":0,"divide":3,"swap":4,"remove":2,"points40":8,"reduce":2,"win":1},"turn":1,"energy":0,"moves":2,"players":[{"hand":["energy2","energy3","energy1","move1","energy3"],"deck":["move1","energy3","energy1","energy2","energy2","energy1","energy2","energy2","energy3","energy2","energy3","energy3","move2","energy1","energy1","tile2","energy3","energy2","energy3","tile2","energy1","energy1","energy2"],"discard":[],"in_play":[],"score":68,"clock_ms":599281},{"hand":[],"deck":["energy1","move2","move1","tile4","energy1","move2","multiply","energy1","tile4","multiply","move1","tile2"],"discard":["energy1","energy1","tile4","multiply","divide","multiply","energy1","energy1","energy1","tile4","tile2","tile4"],"in_play":["move1","move1","energy1","energy1","tile2"],"score":248,"clock_ms":599429}],"result":{"winner":1,"reason":"locked"},"seed":"be63c16e3612e8409c6063b170b462d2","shuffles":[8,7],"card_points":[0,36],"purchase_points":[0,0]},"lapses_at":1798254076138,"away_since":[null,null],"bot":"easy","version":316,"revision":317,"running_since":1798167677430,"acted":[true,true],"recent":[[0,[4,8,0,16,64,4,8,16,2],"play energy1"],[0,[4,8,0,16,64,4,8,16,2],"play energy2"],[0,[4,8,0,16,64,4,8,16,2],"play energy2"],[0,[4,8,0,16,64,4,8,16,2],"play energy2"],[0,[4,8,0,16,64,4,8,16,2],"play energy2"],[0,[4,8,0,16,64,4,8,16,2],"buy energy3"],[0,[4,8,0,16,64,4,8,16,2],"end"],[1,[4,8,0,16,64,4,8,16,2],"play move1"],[1,[4,8,0,16,64,4,8,16,2],"play move1"],[1,[4,8,0,16,64,4,8,16,2],"play energy1"],[1,[4,8,0,16,64,4,8,16,2],"play energy1"],[1,[4,8,0,16,64,4,8,16,2],"buy tile4"],[1,[4,8,0,16,64,4,8,16,2],"play tile2 2"]],"cause":"","blamed":null,"rematch_by":null,"rematch":"","format":1}','487 0 play energy1
0 0 play energy1
7 0 play energy1
0 0 play energy1
2 0 buy energy2
0 0 end
6 1 play energy1
0 1 play energy1
1 1 play energy1
0 1 play energy1
0 1 play move1
11 1 buy divide
0 1 end
3 0 play energy1
1 0 play energy1
0 0 play energy1
0 0 play move1
1 0 end
12 1 play energy1
1 1 play energy1
2 1 play energy1
7 1 play tile2 0
1 1 play tile2 1
0 1 buy tile2
0 1 end
1 0 play energy2
0 0 play energy1
0 0 play energy1
1 0 play energy1
0 0 play energy1
13 0 buy energy2
0 0 end
4 1 play energy1
0 1 play energy1
1 1 play energy1
9 1 play tile2 3
1 1 play tile2 4
0 1 buy move1
6 1 end
1 0 play energy1
1 0 play move1
9 0 play energy1
0 0 play energy1
2 0 play tile2 5
0 0 slide up
0 0 end
10 1 play move1
0 1 play energy1
1 1 play energy1
13 1 play tile2 4
1 1 slide left
0 1 buy tile4
7 1 end
4 0 play energy1
1 0 play energy1
0 0 play energy1
2 0 play energy2
1 0 buy energy2
1 0 end
11 1 play energy1
0 1 play energy1
1 1 play move1
0 1 play energy1
15 1 play tile2 2
3 1 buy multiply
1 1 end
6 0 play energy1
0 0 play energy2
0 0 play energy1
1 0 play energy1
1 0 buy energy2
0 0 end
18 1 play energy1
1 1 play energy1
0 1 play energy1
0 1 play energy1
6 1 play tile2 4
1 1 buy move2
0 1 end
1 0 play energy1
0 0 play move1
1 0 play energy1
0 0 play energy1
5 0 end
2 1 play move1
0 1 play energy1
8 1 play tile4 6
0 1 play tile2 5
1 1 slide down
0 1 buy energy1
1 1 end
1 0 play energy2
0 0 play energy2
0 0 play energy2
0 0 play energy1
1 0 play energy1
1 0 buy energy3
0 0 end
7 1 play move1
0 1 play energy1
1 1 play energy1
8 1 play multiply 7
1 1 slide up
4 1 play tile2 3
1 1 end
1 0 play energy1
0 0 play energy1
0 0 play energy2
1 0 play energy1
1 0 buy energy2
6 0 end
7 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
6 1 play tile2 4
0 1 buy tile4
1 1 end
2 0 play move1
0 0 play energy3
0 0 play energy2
0 0 play energy1
1 0 play energy1
1 0 slide left
0 0 buy move2
4 0 buy move1
1 0 end
3 1 play move2
4 1 play move1
0 1 play energy1
3 1 play tile4 4
1 1 play multiply 1
0 1 slide right
1 1 end
0 0 play energy1
1 0 play energy2
0 0 play energy2
0 0 play energy1
1 0 buy energy2
0 0 end
6 1 play move1
0 1 play energy1
2 1 play energy1
5 1 play tile4 0
4 1 play tile2 3
0 1 buy energy1
1 1 end
1 0 play energy1
0 0 play move1
0 0 play energy1
0 0 play energy1
0 0 play energy1
1 0 buy energy2
1 0 end
7 1 play energy1
0 1 play energy1
1 1 play energy1
7 1 play tile2 4
0 1 play tile2 6
1 1 buy multiply
0 1 end
2 0 play energy2
0 0 play energy1
0 0 play move1
0 0 play energy2
0 0 play energy2
1 0 slide right
1 0 buy energy3
0 0 end
11 1 play energy1
0 1 play energy1
0 1 play energy1
1 1 play energy1
12 1 buy multiply
1 1 end
2 0 play energy3
0 0 play energy2
0 0 play energy2
0 0 play energy2
4 0 buy energy3
0 0 end
8 1 play move1
1 1 play energy1
2 1 play energy1
0 1 play energy1
8 1 play multiply 2
1 1 slide down
0 1 buy tile4
0 1 end
11 0 play energy1
1 0 play move2
0 0 play energy1
0 0 play energy2
4 0 play tile2 0
0 0 slide left
0 0 buy energy2
1 0 end
10 1 play move1
0 1 play energy1
8 1 play tile4 1
2 1 play tile2 2
0 1 play multiply 4
1 1 slide left
0 1 end
1 0 play energy2
0 0 play energy1
1 0 play energy1
0 0 play move1
1 0 play tile2 5
4 0 slide down
5 0 end
7 1 play energy1
1 1 play move2
12 1 play tile4 1
1 1 play tile2 2
0 1 play tile2 5
0 1 slide up
1 1 slide down
0 1 buy energy1
0 1 end
4 0 play energy1
1 0 play energy3
0 0 play energy3
0 0 play energy2
0 0 play move1
6 0 buy energy3
0 0 end
10 1 play energy1
1 1 play move1
0 1 play energy1
0 1 play energy1
15 1 buy move2
1 1 end
1 0 play energy2
0 0 play energy1
1 0 play energy2
23 0 play energy2
8 0 play energy1
2 0 buy energy3
4 0 end
21 1 play move2
1 1 play energy1
0 1 play energy1
17 1 slide right
0 1 slide up
1 1 play tile2 3
4 1 play tile2 8
1 1 buy tile4
0 1 end
2 0 play energy2
0 0 play energy3
0 0 play energy1
0 0 play energy2
1 0 play energy3
12 0 buy energy3
0 0 end
10 1 play energy1
1 1 play energy1
12 1 play tile2 6
1 1 buy move1
13 1 end
1 0 play energy2
0 0 play move1
1 0 play energy3
0 0 play energy1
0 0 play move2
8 0 slide left
0 0 slide up
0 0 slide up
1 0 end
11 1 play move1
1 1 play energy1
7 1 play energy1
18 1 play tile4 3
1 1 play tile4 6
0 1 slide down
0 1 buy move1
0 1 end
2 0 play move1
0 0 play energy3
4 0 play energy1
2 0 play tile2 2
0 0 play tile2 0
0 0 slide left
1 0 end
7 1 play energy1
0 1 play energy1
14 1 play tile4 1
4 1 play multiply 1
1 1 end
1 0 play energy3
0 0 play energy2
1 0 play energy1
0 0 play energy1
0 0 play energy1
6 0 buy energy3
0 0 end
13 1 play energy1
1 1 play energy1
0 1 play energy1
16 1 play tile4 5
4 1 buy multiply
0 1 end
6 0 play energy1
0 0 play energy2
0 0 play energy2
0 0 play energy2
1 0 play energy2
1 0 buy energy3
0 0 end
18 1 play move1
0 1 play move1
0 1 play energy1
1 1 play energy1
12 1 buy tile4
0 1 play tile2 2
');
INSERT INTO "matches_match" VALUES('6j9egd8vwg9q','2026-12-25 03:01:18.954278',1,0,10,'debe4364db170da78072a05b28f121e2',0,1,3,NULL,'2026-12-25 03:01:18.963982','called_off',NULL,'{"id":"6j9egd8vwg9q","position":{"format":1,"board":[0,0,0,0,2,0,0,0,2],"shop":{"energy1":8,"energy2":8,"energy3":8,"move1":8,"move2":4,"move3":4,"tile2":8,"tile4":6,"multiply":4,"divide":4,"remove":2,"points80":4,"draw2":4,"reduce":2},"turn":0,"energy":0,"moves":0,"players":[{"hand":["energy1","energy1","energy1","energy1","tile2"],"deck":["energy1","move1","energy1","tile2","energy1"],"discard":[],"in_play":[],"score":0,"clock_ms":600000},{"hand":["energy1","tile2","energy1","energy1","tile2"],"deck":["energy1","energy1","energy1","move1","energy1"],"discard":[],"in_play":[],"score":0,"clock_ms":600000}],"result":null,"seed":"debe4364db170da78072a05b28f121e2","shuffles":[0,0],"card_points":[0,0],"purchase_points":[0,0]},"lapses_at":1798167977440,"away_since":[null,null],"bot":"","version":1,"revision":3,"running_since":1798167677449,"acted":[false,false],"recent":[],"cause":"withdrew","blamed":1,"rematch_by":null,"rematch":"","format":1}','0 1 call off
');
INSERT INTO "matches_match" VALUES('e8gs2xvz94vj','2026-12-25 03:01:18.965782',0,0,30,'dc4ca68a33d994b2537a981a27fac90e',0,2,4,1798169477458,NULL,'',NULL,'{"id":"e8gs2xvz94vj","position":{"format":1,"board":[2,0,0,0,0,0,2,0,0],"shop":{"energy1":8,"energy2":8,"energy3":8,"move1":8,"move2":4,"move_energy":4,"tile2":8,"tile4":6,"multiply":4,"remove":2,"points40":8,"draw1":4,"draw2":4,"reduce":2},"turn":0,"energy":0,"moves":0,"players":[{"hand":["move1","energy1","energy1","tile2","energy1"],"deck":[],"discard":["tile2","energy1","energy1","energy1","energy1"],"in_play":[],"score":0,"clock_ms":1800000},{"hand":["energy1","tile2","energy1","energy1","energy1"],"deck":[],"discard":["tile2","energy1","energy1","energy1","move1"],"in_play":[],"score":0,"clock_ms":1800000}],"result":null,"seed":"dc4ca68a33d994b2537a981a27fac90e","shuffles":[0,0],"card_points":[0,0],"purchase_points":[0,0]},"lapses_at":1798167722451,"away_since":[null,null],"bot":"","version":2,"revision":4,"running_since":1798167677458,"acted":[true,true],"recent":[[1,[2,0,0,0,0,0,2,0,0],"end"]],"cause":"","blamed":null,"rematch_by":null,"rematch":"","format":1}','0 0 end
0 1 end
');
CREATE TABLE "matches_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "bot" varchar(6) NOT NULL, "engaged" bool NOT NULL, "opened" bool NOT NULL, "ended_at" datetime NULL, "outcome" varchar(10) NOT NULL, "score" integer unsigned NULL CHECK ("score" >= 0), "match_id" varchar(12) NOT NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_player_a_seat" UNIQUE ("match_id", "number"));
INSERT INTO "matches_seat" VALUES(1,0,'',0,0,'2026-12-25 03:01:18.102405','lost',54,'br4qs7p6td7m',1);
INSERT INTO "matches_seat" VALUES(2,1,'',0,0,'2026-12-25 03:01:18.102405','won',44,'br4qs7p6td7m',2);
INSERT INTO "matches_seat" VALUES(3,0,'',0,0,'2026-12-25 03:01:18.945193','lost',68,'kfk2myiq5z2j',1);
INSERT INTO "matches_seat" VALUES(4,1,'easy',0,0,'2026-12-25 03:01:18.945193','won',248,'kfk2myiq5z2j',NULL);
INSERT INTO "matches_seat" VALUES(5,0,'',0,0,'2026-12-25 03:01:18.963982','called_off',NULL,'6j9egd8vwg9q',1);
INSERT INTO "matches_seat" VALUES(6,1,'',0,0,'2026-12-25 03:01:18.963982','called_off',NULL,'6j9egd8vwg9q',2);
INSERT INTO "matches_seat" VALUES(7,0,'',1,0,NULL,'',NULL,'e8gs2xvz94vj',1);
INSERT INTO "matches_seat" VALUES(8,1,'',1,0,NULL,'',NULL,'e8gs2xvz94vj',2);
CREATE TABLE "matches_server" ("id" varchar(32) NOT NULL PRIMARY KEY, "seen_at" bigint NOT NULL);
INSERT INTO "matches_server" VALUES('1b73fe573f9b5e2eb5cdd8b1a9f9c8a9',1798167676096);
CREATE TABLE "ratings_rating" ("player_id" bigint NOT NULL PRIMARY KEY REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "mu" real NOT NULL, "sigma" real NOT NULL, "shown" integer NOT NULL, "matches" integer unsigned NOT NULL CHECK ("matches" >= 0));
INSERT INTO "ratings_rating" VALUES(1,1.42089449916769740411e+03,2.42086535321860310434e+02,1421,1);
INSERT INTO "ratings_rating" VALUES(2,1.57910550083230259588e+03,2.42086535321860310434e+02,1579,1);
CREATE TABLE "ratings_ratingchange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "before" integer NOT NULL, "after" integer NOT NULL, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "created_at" datetime NOT NULL, "match_id" varchar(12) NOT NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "rated_once" UNIQUE ("match_id", "player_id"));
INSERT INTO "ratings_ratingchange" VALUES(1,1500,1421,1,'2026-12-25 03:01:18.128068','br4qs7p6td7m',1);
INSERT INTO "ratings_ratingchange" VALUES(2,1500,1579,1,'2026-12-25 03:01:18.139782','br4qs7p6td7m',2);
CREATE TABLE "records_band" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "ranking" varchar(20) NOT NULL, "floor" integer unsigned NOT NULL CHECK ("floor" >= 0), "entries" integer unsigned NOT NULL CHECK ("entries" >= 0));
INSERT INTO "records_band" VALUES(1,'daily/2026-12-24',77,2);
INSERT INTO "records_band" VALUES(2,'daily/2026-12-25',0,2);
INSERT INTO "records_band" VALUES(3,'easy/',71680,1);
INSERT INTO "records_band" VALUES(4,'easy/2026-12-21',71680,1);
INSERT INTO "records_band" VALUES(5,'classic/',600,1);
INSERT INTO "records_band" VALUES(6,'classic/2026-12-21',600,1);
INSERT INTO "records_band" VALUES(7,'rating/',1408,1);
INSERT INTO "records_band" VALUES(8,'rating/',1568,1);
CREATE TABLE "records_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "ranking" varchar(20) NOT NULL, "value" integer unsigned NOT NULL CHECK ("value" >= 0), "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" bigint NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "records_entry" VALUES(1,'daily/2026-12-24',77,1,NULL);
INSERT INTO "records_entry" VALUES(2,'daily/2026-12-24',77,2,NULL);
INSERT INTO "records_entry" VALUES(3,'daily/2026-12-25',0,1,NULL);
INSERT INTO "records_entry" VALUES(4,'daily/2026-12-25',0,2,NULL);
INSERT INTO "records_entry" VALUES(5,'easy/',72440,2,15);
INSERT INTO "records_entry" VALUES(6,'easy/2026-12-21',72440,2,15);
INSERT INTO "records_entry" VALUES(7,'classic/',600,1,16);
INSERT INTO "records_entry" VALUES(8,'classic/2026-12-21',600,1,16);
INSERT INTO "records_entry" VALUES(9,'rating/',1421,1,NULL);
INSERT INTO "records_entry" VALUES(10,'rating/',1579,2,NULL);
CREATE TABLE "records_removedscore" ("run_id" bigint NOT NULL PRIMARY KEY REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "removed_at" datetime NOT NULL);
CREATE TABLE "records_replaylink" ("token" varchar(32) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "match_id" varchar(12) NULL UNIQUE REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" bigint NULL UNIQUE REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "a_link_opens_one_game" CHECK ((("run_id" IS NULL OR "match_id" IS NULL) AND 1 = (CASE WHEN "run_id" IS NULL THEN 1 ELSE 0 END + CASE WHEN "match_id" IS NULL THEN 1 ELSE 0 END))));
INSERT INTO "records_replaylink" VALUES('1c373964bb1603337ace9ea04334940c','2026-12-25 03:01:17.627072',NULL,16);
CREATE TABLE "records_review" ("run_id" bigint NOT NULL PRIMARY KEY REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "status" varchar(7) NOT NULL, "requested_at" datetime NOT NULL, "claim" varchar(32) NOT NULL, "claimed_until" datetime NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "chunks" smallint unsigned NOT NULL CHECK ("chunks" >= 0), "chunks_done" smallint unsigned NOT NULL CHECK ("chunks_done" >= 0), "moves_searched" integer unsigned NOT NULL CHECK ("moves_searched" >= 0), "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)));
INSERT INTO "records_review" VALUES(16,'done','2026-12-25 03:00:59.525739','7d412f1fd69feaa17efccc0e8579e98c','2026-12-25 03:01:26.411610',0,1,1,83,'{"format": 1, "moments": [{"moves_made": 62, "cells": [0, 0, 0, 2, 0, 2, 8, 4, 0, 0, 64, 8, 4, 16, 32, 2], "played": "up", "better": "left", "loss": 38821.51298628196, "reason": ""}, {"moves_made": 82, "cells": [2, 8, 16, 2, 32, 64, 8, 2, 2, 16, 4, 8, 8, 2, 8, 2], "played": "down", "better": "up", "loss": 1444566.6576756027, "reason": "The next tile could lock the board: the chance was 90%."}]}');
CREATE TABLE "solo_almanac" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "daily_secret" varchar(64) NOT NULL, "stocked_rounds" text NOT NULL CHECK ((JSON_VALID("stocked_rounds") OR "stocked_rounds" IS NULL)));
INSERT INTO "solo_almanac" VALUES(1,'bf17bbab7d3be46bba8b61aeec8fa1fe','[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]');
CREATE TABLE "solo_checkpoint" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "cells" text NOT NULL CHECK ((JSON_VALID("cells") OR "cells" IS NULL)), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "moves_made" integer unsigned NOT NULL CHECK ("moves_made" >= 0), "tally" integer unsigned NOT NULL CHECK ("tally" >= 0), "run_id" bigint NOT NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "solo_checkpoint" VALUES(1,'[4, 32, 2, 8, 2, 8, 16, 64, 32, 0, 256, 8, 4, 0, 0, 4, 4, 0, 0, 0, 0, 4, 0, 0, 0]',2396,200,0,15);
INSERT INTO "solo_checkpoint" VALUES(2,'[16, 128, 8, 2, 0, 64, 512, 32, 0, 0, 4, 32, 2, 0, 0, 2, 8, 64, 0, 0, 16, 0, 0, 0, 2]',5716,400,0,15);
INSERT INTO "solo_checkpoint" VALUES(3,'[4, 1024, 2, 0, 0, 2, 8, 32, 4, 2, 2, 4, 64, 0, 0, 4, 32, 0, 0, 0, 128, 4, 0, 0, 0]',10372,600,0,15);
INSERT INTO "solo_checkpoint" VALUES(4,'[8, 256, 16, 4, 2, 8, 2, 16, 8, 0, 1024, 32, 256, 64, 0, 2, 16, 32, 4, 0, 2, 0, 2, 0, 0]',13276,800,0,15);
INSERT INTO "solo_checkpoint" VALUES(5,'[16, 512, 2, 64, 256, 128, 8, 32, 4, 0, 128, 1024, 4, 0, 0, 2, 4, 0, 2, 0, 2, 0, 0, 0, 0]',16796,1000,0,15);
INSERT INTO "solo_checkpoint" VALUES(6,'[2, 8, 128, 256, 4, 16, 2048, 32, 0, 0, 4, 32, 2, 0, 0, 2, 16, 64, 0, 0, 8, 0, 0, 0, 2]',23312,1200,0,15);
INSERT INTO "solo_checkpoint" VALUES(7,'[4, 8, 4, 16, 2, 128, 16, 256, 2048, 0, 512, 32, 16, 0, 0, 2, 8, 0, 0, 0, 2, 0, 0, 4, 0]',26944,1400,0,15);
INSERT INTO "solo_checkpoint" VALUES(8,'[8, 2048, 16, 2, 0, 2, 128, 16, 0, 0, 1024, 256, 0, 0, 0, 4, 0, 0, 2, 0, 2, 0, 0, 0, 0]',31764,1600,0,15);
INSERT INTO "solo_checkpoint" VALUES(9,'[0, 4, 0, 4, 2, 0, 0, 0, 0, 4, 0, 0, 0, 128, 8, 0, 32, 2048, 1024, 128, 2, 16, 2, 32, 512]',34976,1800,0,15);
INSERT INTO "solo_checkpoint" VALUES(10,'[0, 0, 0, 2, 8, 0, 0, 4, 2, 16, 0, 32, 8, 4096, 2, 0, 8, 128, 64, 8, 0, 0, 2, 4, 4]',45628,2000,0,15);
INSERT INTO "solo_checkpoint" VALUES(11,'[4, 0, 0, 0, 0, 0, 0, 0, 2, 16, 0, 0, 8, 512, 4, 0, 4096, 128, 32, 8, 0, 0, 2, 16, 4]',49332,2200,0,15);
INSERT INTO "solo_checkpoint" VALUES(12,'[0, 0, 0, 0, 4, 0, 0, 0, 0, 2, 0, 0, 4, 1024, 4, 2, 0, 64, 4096, 8, 4, 64, 2, 4, 2]',53988,2400,0,15);
INSERT INTO "solo_checkpoint" VALUES(13,'[0, 0, 0, 0, 2, 0, 0, 256, 1024, 2, 0, 0, 4, 32, 16, 16, 64, 128, 64, 4, 0, 2, 4096, 8, 8]',56692,2600,0,15);
INSERT INTO "solo_checkpoint" VALUES(14,'[0, 0, 8, 2, 32, 2, 4, 8, 4096, 2, 0, 16, 128, 512, 8, 0, 0, 4, 8, 32, 4, 256, 4, 16, 1024]',60236,2800,0,15);
INSERT INTO "solo_checkpoint" VALUES(15,'[0, 2, 2, 8, 2, 0, 16, 16, 2, 256, 2, 4, 128, 4, 16, 0, 0, 4096, 2048, 2, 0, 0, 0, 0, 0]',67064,3000,0,15);
INSERT INTO "solo_checkpoint" VALUES(16,'[16, 2, 2, 2, 4, 4, 4, 32, 256, 2048, 8, 8, 4096, 8, 4, 2, 4, 0, 16, 512, 0, 0, 0, 0, 8]',70468,3200,0,15);
CREATE TABLE "solo_pastterms" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "weekday" smallint unsigned NOT NULL CHECK ("weekday" >= 0), "last_day" date NOT NULL, "terms" text NOT NULL CHECK ((JSON_VALID("terms") OR "terms" IS NULL)));
INSERT INTO "solo_pastterms" VALUES(1,0,'2026-12-25','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 110, "two_stars": 20, "three_stars": 38, "opening": [], "first_tiles": []}');
CREATE TABLE "solo_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "goal_kind" varchar(8) NOT NULL, "goal_tile" integer unsigned NOT NULL CHECK ("goal_tile" >= 0), "goal_count" integer unsigned NOT NULL CHECK ("goal_count" >= 0), "limit" smallint unsigned NOT NULL CHECK ("limit" >= 0), "two_stars" smallint unsigned NOT NULL CHECK ("two_stars" >= 0), "three_stars" smallint unsigned NOT NULL CHECK ("three_stars" >= 0), "opening" text NOT NULL CHECK ((JSON_VALID("opening") OR "opening" IS NULL)), "first_tiles" text NOT NULL CHECK ((JSON_VALID("first_tiles") OR "first_tiles" IS NULL)), "number" smallint unsigned NOT NULL UNIQUE CHECK ("number" >= 0), "name" varchar(40) NOT NULL, "seed" varchar(64) NOT NULL, "solution" text NOT NULL);
INSERT INTO "solo_round" VALUES(1,4,'tile',8,0,15,5,10,'[0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2]','[]',1,'First Spark','round-1-1','lud');
INSERT INTO "solo_round" VALUES(2,4,'score',0,24,99,4,7,'[0, 0, 0, 0, 0, 2, 2, 0, 0, 2, 2, 0, 0, 0, 0, 0]','[]',2,'Edited','round-2-1','rrlud');
INSERT INTO "solo_round" VALUES(3,4,'tile',16,0,20,5,9,'[0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 2, 0]','[[1, 2], [8, 2], [1, 2], [3, 2], [2, 4], [11, 2], [1, 2], [2, 2], [7, 2], [2, 2], [3, 2]]',3,'Cornerstone','round-3-1','ddddddlddll');
INSERT INTO "solo_round" VALUES(4,4,'tiles',16,2,30,5,9,'[]','[]',4,'Twins','round-4-1','rluludlldlduudll');
INSERT INTO "solo_round" VALUES(5,4,'tile',64,0,55,14,27,'[0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 16, 8, 4, 2]','[]',5,'Staircase','round-5-2','rdlldllduruuluruuld');
INSERT INTO "solo_round" VALUES(6,4,'combo',0,6,50,16,32,'[2, 0, 0, 2, 0, 4, 4, 0, 0, 4, 4, 0, 2, 0, 0, 2]','[]',6,'Double Take','round-6-1','uduululdrdrd');
INSERT INTO "solo_round" VALUES(7,4,'score',0,300,55,9,17,'[]','[]',7,'Pocket Money','round-7-1','ldduudldlduddrdrrdrddldrddrrldudl');
INSERT INTO "solo_round" VALUES(8,4,'merges',8,6,60,6,12,'[]','[]',8,'Figure of Eight','round-8-4','rdrdurlurudruuddrdrrrurdrurrdrddlururrruduurd');
INSERT INTO "solo_round" VALUES(9,4,'tiles',64,2,95,17,34,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 2, 2, 16]','[]',9,'Bookends','round-9-3','udldludlulullluduuurrudldrddrrdrrdldlrddruurul');
INSERT INTO "solo_round" VALUES(10,4,'tile',128,0,120,23,45,'[]','[]',10,'Lantern','round-10-2','rlurrudruruulrdldlluddrldrlllluuulduuluruuuuulurdlddllddrdddrddrrl');
INSERT INTO "solo_round" VALUES(11,4,'score',0,700,90,8,15,'[]','[]',11,'Market Day','round-11-1','lrluuudlruruuurlululduldruuuurdluuullllulllluuldldludlddddddldd');
INSERT INTO "solo_round" VALUES(12,4,'tiles',64,2,100,13,26,'[]','[]',12,'Two Towers','round-12-2','uuuururududllurlrrrdudrduurdruddddddrrdluudrrddrrdduldrlruuulllrdd');
INSERT INTO "solo_round" VALUES(13,4,'combo',0,20,135,35,69,'[]','[]',13,'Drumroll','round-13-1','uurullrudlrdrruuururrurldluddldlurlurulrulurullul');
INSERT INTO "solo_round" VALUES(14,4,'merges',32,3,135,19,38,'[]','[]',14,'Hat Trick','round-14-2','urrudlddlrdrurdurdruruldrdrdlldddlrldlldudlddllurdrrurduurruuurrududurrruuuuruuurruuuluuruluul');
INSERT INTO "solo_round" VALUES(15,4,'tile',256,0,175,31,61,'[0, 0, 0, 2, 0, 32, 0, 0, 0, 0, 16, 0, 2, 0, 0, 0]','[]',15,'Homeward','round-15-1','durlrurrudrdrdrrdrudrurrurudddrdrrrruurlulurllullulrddrrlddddldrdldrdrrullluuldrrurrdurrdrrurdruddrddrrdud');
INSERT INTO "solo_round" VALUES(16,5,'score',0,1200,130,9,17,'[]','[]',16,'Open Water','round-16-2','urldrdulrruruudrdlurdrrrdrruuuurdulrudrurdrurudruruuruurrurdrldlludldlllldddllulululdrrurrurrdrurrurdrrdrdurd');
INSERT INTO "solo_round" VALUES(17,5,'merges',16,7,130,9,17,'[]','[]',17,'Stepping Stones','round-17-2','rldudrruuuldrdldrlllrrudrurdrulluuduullldldlddrrulurulullrurluulrrlulluuululldldulllldrrrudruudduuuuuruuurudrd');
INSERT INTO "solo_round" VALUES(18,5,'tiles',128,2,190,30,60,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 4, 0, 4, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[]',18,'Mirror Lake','round-18-4','rdrurdudlrdulururrluululluullldlluludluddululllullllllluldluurrurdruulruuuururrrruulllrudrdddluulrrururuululululurl');
INSERT INTO "solo_round" VALUES(19,5,'combo',0,24,145,40,79,'[0, 0, 2, 0, 0, 0, 4, 0, 4, 0, 2, 0, 8, 0, 2, 0, 4, 0, 4, 0, 0, 0, 2, 0, 0]','[]',19,'Ripples','round-19-1','dludrllulduluullddlllddruuluuldudldlrdrdlrrdlluul');
INSERT INTO "solo_round" VALUES(20,5,'tile',256,0,205,33,65,'[]','[]',20,'Lighthouse','round-20-1','drlrddldlrlddlludddrldddldrddrrdrddddlrduudrruurrrrdrduurrruurururuuururrrdurrdurururrrdrdlluululuulllluuldluduldrrdudurrrdrud');
INSERT INTO "solo_round" VALUES(21,5,'tiles',64,3,155,22,44,'[]','[]',21,'Three Sails','round-21-2','lldlulluldludldlludduurllddldrrluullullldldllddurrdrluldllldurruudrrdurddrururulrllrrrddldululdldrurd');
INSERT INTO "solo_round" VALUES(22,5,'score',0,1800,185,23,45,'[]','[]',22,'Harvest','round-22-1','rldluuldrlrdudrudluuuruuururludlllllldllluuuldudllddldddldlurddrdrrrdrdrdluluurlruruulululuululluluuuluruuuluuuurrdldldddlddlldd');
INSERT INTO "solo_round" VALUES(23,5,'merges',32,5,200,21,41,'[]','[]',23,'Millwheel','round-23-1','uulduullurrurulrurlduldlduluuulrulllluuluuluurludlldlluldudldulululrllulldlldrudrudddudrrrrurdddrrdurrdrrdrddrrdrullurldldllllluldlduuuuldlddddllldld');
INSERT INTO "solo_round" VALUES(24,5,'combo',0,30,185,47,93,'[]','[]',24,'Echoes','round-24-1','rrddllldluduldrldlrurdullduuuluruulllrurrudrduurrdldrlldurrdluldlrul');
INSERT INTO "solo_round" VALUES(25,5,'tile',512,0,275,40,79,'[32, 0, 0, 0, 32, 0, 0, 0, 0, 0, 0, 0, 32, 0, 0, 0, 0, 0, 0, 0, 32, 0, 0, 0, 32]','[]',25,'Four Winds','round-25-4','uulluuruulrurulluurdrddrudlrrrrrddddlldrlddrrlddlurulurlulurlrddrurruuluuuulurdrulurruludrdlrrdrrdddrdddrdddrrrdddrdlrddlddrdldddlllllldddddrdrdrrldddldrddlrdldrrrdlrulldrld');
INSERT INTO "solo_round" VALUES(26,5,'combo',0,36,210,51,101,'[]','[]',26,'Clockwork','round-26-2','rudludlrldllldurlurdrllduldldurlullduldlluurdrluulrdldlldldrldluldudlldluurrrrddrrl');
INSERT INTO "solo_round" VALUES(27,5,'tiles',128,3,285,37,74,'[]','[]',27,'Three Peaks','round-27-7','urllrurrurulrdrdrduldllllulldulduluuulllulludlldlurdrdrrdrddddrrrurdddrdrlddlddrrdldrdruldudrdrrruruururrrulururdrrrdlrrldrdrddldrddllrddldlururrrruurrrurrruululrluurrldllddldllurldld');
INSERT INTO "solo_round" VALUES(28,5,'score',0,2500,215,11,22,'[]','[]',28,'Gold Rush','round-28-1','dluddlrruduurlululddururrlllldulduuurululluuururrllluluuurlllrudllurlulluuuullrlulluulluuuluuuurluuluuuluuuruululllruurdddlrlrdrrdrrddddddrrddrddrdrdrrrrrddldrddrrrddddddldrldddldlrl');
INSERT INTO "solo_round" VALUES(29,5,'merges',64,3,250,29,57,'[]','[]',29,'Anvil','round-29-2','rdrudrluuldlllduddldddldlddullululdullululdrululrluuruluuuulululluullllududldduluuuluuurlululuulululuuuuuuululuruuululrurlluullulluuluullrlurluulluruullululllullululullulululururul');
INSERT INTO "solo_round" VALUES(30,5,'tile',512,0,310,42,83,'[0, 0, 4, 0, 0, 0, 16, 0, 8, 0, 8, 0, 32, 0, 4, 0, 8, 0, 16, 0, 0, 0, 4, 0, 0]','[]',30,'Rough Diamond','round-30-1','ldudururldludldludldulduddlddddllllllddlldlllldllulddldllldluldululuuudllulluluuuuuddlddldlldldruuuulllulllllluuulllruuululurruullulururuuurullrluuuulllluuuuuuuuuluuuuuuuruluulururuurrudldddrrddddddrddldrdlll');
INSERT INTO "solo_round" VALUES(31,5,'score',0,3600,300,18,36,'[]','[]',31,'Long Haul','round-31-1','drddldddudlldlrrdrrulrlldruuuudruurlrurudrurdrudrurdurrurrulrururrurrdrdrdurdrurdruuuldlululllululullulrrdddldrddddddrrrrudldrddddrdddlrllurdrrdrddrdrrdlddrddlddlrddlddlddldurruduuuuuurruruluuururuuuulldrldrldddrrdrllddldlrdlddldrrllddulrul');
INSERT INTO "solo_round" VALUES(32,5,'tiles',256,2,315,35,70,'[2, 4, 2, 4, 2, 4, 0, 0, 0, 4, 2, 0, 8, 0, 2, 4, 0, 0, 0, 4, 2, 4, 2, 4, 2]','[]',32,'Thicket','round-32-4','udldlulluluuldulduulrrurrluurluuruudlrdrrddrdrrdrdldrdlldldrldlldddldrrrdlrddldrddldldlddldruluuurrlululluluullluluuuuurulurulllulluuluuluulrdurululluuluuruluuuuulrdrruudlddlullulddlurrdrudrdddrdrurururrurrrddurulldrd');
INSERT INTO "solo_round" VALUES(33,5,'combo',0,44,245,57,113,'[]','[]',33,'Avalanche','round-33-2','lrluuuldrdludurrdrudurrdrudulrurururuuulrruuurrurulrlruuluuurruururudrruuuurdrdrddurrrururrrdrdurrdrd');
INSERT INTO "solo_round" VALUES(34,5,'merges',32,7,245,12,24,'[]','[]',34,'Seven Seas','round-34-3','rdrldrurrulululrdddldlrddlurlruuurdulurruuruluululuuurruuuulrluluurululullullulluuuulrdludrullullrulluulururulrurlurruluuuldluldrullrddllrudrddrdrdluurulullururulurruruururudldrruuluululruululldlddddldlddl');
INSERT INTO "solo_round" VALUES(35,5,'tile',512,0,330,33,65,'[]','[]',35,'Monolith','round-35-2','dldldludddrldrdllrdrdrdruruururulurulrlurlururrruuururululululdudlddrurruuuulurrruurrluudrruruluurddldrldlldlddlldldlruulurrlluruurruurullulrrururrrurrurrurruurrruruulullduuuurrurrrruurururrruuuuururrruurururuuuuluuruuruuuurururrrrrurrruuruuuuuurulurlurl');
INSERT INTO "solo_round" VALUES(36,5,'combo',0,54,290,65,130,'[]','[]',36,'Fireworks','round-36-2','uddldudlluudlrdlrrdludruluulrdddlddddrrlrdrldrrduulururururlruruldldrrudrdrrdlrrdddldrdrrddllrddrrrdllrddrdrdrdrdrlrddddld');
INSERT INTO "solo_round" VALUES(37,5,'merges',64,4,295,18,35,'[]','[]',37,'Foundry','round-37-1','ludrrrldlulurrruulrurdurrdrdrrrdrudrdrddrrrdlldrdddrdrldrldrdldlrdddrrrddddddrrurrurdllulllrruduurrruruuurudrllrrrurddrudrdrururdrddrdrurrrrrurruurrdururduurrurrrrururuuuurrrdrururdrdduruurrurrrrrrudludllddluldlduddlllulllululdlulluulddlluldld');
INSERT INTO "solo_round" VALUES(38,5,'score',0,4200,330,32,64,'[]','[]',38,'King’s Ransom','round-38-7','ldruurldlddlduuldudllldrdrruururrddurruurdrdrdururddduddrddrrrlruruddddrrddrdrddrrurdurdddrrrrrddrrddurdrdrrrrrurrurddururrrruuuurrrururururrrrruurrurrdrrurdrudrdrudrrrdrdduuuruurrrrruruurrrruddllldlulldluuuululllllululdludldldluldluduulullluuuullluluuluullurd');
INSERT INTO "solo_round" VALUES(39,5,'tiles',256,3,285,29,58,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 8, 0, 4, 16, 0, 32, 0, 16, 128, 2, 64, 2, 128]','[]',39,'Triple Crown','round-39-2','uduulrdldluuulldllulululuululullulluuuuluuluululluuldlldlrudululdlrurlrululddrdrdddldrdrlddlrldrrrdrrrrdrldrrlldldllululuuurrururulrlrururruuurrrrrruuuuululuuuuurluluuurluluuruuuluuulrlururdll');
CREATE TABLE "solo_run" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "mode" varchar(16) NOT NULL, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "day" date NULL, "stored_terms" text NOT NULL CHECK ((JSON_VALID("stored_terms") OR "stored_terms" IS NULL)), "seed" varchar(64) NOT NULL, "cells" text NOT NULL CHECK ((JSON_VALID("cells") OR "cells" IS NULL)), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "moves_made" integer unsigned NOT NULL CHECK ("moves_made" >= 0), "tally" integer unsigned NOT NULL CHECK ("tally" >= 0), "largest_tile" integer unsigned NOT NULL CHECK ("largest_tile" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "last_post" varchar(32) NOT NULL, "kept_going" bool NOT NULL, "counts" bool NOT NULL, "ending" varchar(8) NOT NULL, "stars" smallint unsigned NOT NULL CHECK ("stars" >= 0), "started_at" datetime NOT NULL, "finished_at" datetime NULL, "moves" text NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "solo_run" VALUES(1,'round',1,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 8, 4, 0, 0]',20,3,0,8,3,'',0,1,'cleared',3,'2026-12-25 03:00:59.099521','2026-12-25 03:00:59.099521','lud',1);
INSERT INTO "solo_run" VALUES(2,'round',2,NULL,'{"format": 1, "side": 4, "goal": {"kind": "score", "tile": 0, "count": 24}, "limit": 99, "two_stars": 4, "three_stars": 7, "opening": [0, 0, 0, 0, 0, 2, 2, 0, 0, 2, 2, 0, 0, 0, 0, 0], "first_tiles": []}','round-2-1','[0, 0, 0, 0, 0, 2, 0, 0, 8, 0, 0, 0, 4, 0, 0, 4]',24,5,0,8,5,'',0,1,'cleared',3,'2026-12-25 03:00:59.106886','2026-12-25 03:00:59.106886','rrlud',1);
INSERT INTO "solo_run" VALUES(3,'round',3,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 16, "count": 0}, "limit": 20, "two_stars": 5, "three_stars": 9, "opening": [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 2, 0], "first_tiles": [[1, 2], [8, 2], [1, 2], [3, 2], [2, 4], [11, 2], [1, 2], [2, 2], [7, 2], [2, 2], [3, 2]]}','round-3-1','[2, 0, 0, 2, 2, 0, 0, 0, 4, 0, 0, 0, 2, 16, 0, 0]',48,11,0,16,11,'',0,1,'cleared',3,'2026-12-25 03:00:59.110534','2026-12-25 03:00:59.110534','ddddddlddll',1);
INSERT INTO "solo_run" VALUES(4,'round',1,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[4, 0, 0, 0, 8, 2, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0]',20,5,0,8,5,'',0,1,'cleared',3,'2026-12-25 03:00:59.114065','2026-12-25 03:00:59.114065','ldrul',3);
INSERT INTO "solo_run" VALUES(5,'daily',0,'2026-12-23','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 135, "two_stars": 21, "three_stars": 36, "opening": [], "first_tiles": []}','abadd606c8a00c546cea953575ad9d657f8b76a37e701fbb361eb193e6a0fa09','[2, 32, 4, 2, 32, 2, 32, 4, 4, 32, 64, 8, 2, 16, 8, 2]',864,106,1,64,106,'',0,1,'lost',0,'2026-12-23 03:00:59.118651','2026-12-23 03:00:59.118651','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrldruldruldruldrudruldrlduld',1);
INSERT INTO "solo_run" VALUES(6,'daily',0,'2026-12-23','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 135, "two_stars": 21, "three_stars": 36, "opening": [], "first_tiles": []}','abadd606c8a00c546cea953575ad9d657f8b76a37e701fbb361eb193e6a0fa09','[2, 32, 4, 2, 32, 2, 32, 4, 4, 32, 64, 8, 2, 16, 8, 2]',864,106,1,64,106,'',0,1,'lost',0,'2026-12-23 03:00:59.127003','2026-12-23 03:00:59.127003','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrldruldruldruldrudruldrlduld',2);
INSERT INTO "solo_run" VALUES(7,'daily',0,'2026-12-24','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 100, "two_stars": 16, "three_stars": 30, "opening": [], "first_tiles": []}','a9ac6a0870fbb8091c122b4a31edea1e6e9e23f00da9ea02965cc680c6350f76','[4, 2, 8, 4, 2, 128, 4, 4, 8, 0, 0, 0, 0, 0, 0, 0]',804,77,0,128,77,'',0,1,'cleared',2,'2026-12-24 03:00:59.141283','2026-12-24 03:00:59.141283','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrul',1);
INSERT INTO "solo_run" VALUES(8,'daily',0,'2026-12-24','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 100, "two_stars": 16, "three_stars": 30, "opening": [], "first_tiles": []}','a9ac6a0870fbb8091c122b4a31edea1e6e9e23f00da9ea02965cc680c6350f76','[4, 2, 8, 4, 2, 128, 4, 4, 8, 0, 0, 0, 0, 0, 0, 0]',804,77,0,128,77,'',0,1,'cleared',2,'2026-12-24 03:00:59.158269','2026-12-24 03:00:59.158269','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrul',2);
INSERT INTO "solo_run" VALUES(9,'daily',0,'2026-12-25','{"format": 1, "side": 4, "goal": {"kind": "score", "tile": 0, "count": 700}, "limit": 90, "two_stars": 11, "three_stars": 21, "opening": [], "first_tiles": []}','0e329f0f37f28b52f43c37f548a34281f76ba3020d0c95775dd6f46756adb6dd','[2, 0, 4, 16, 8, 64, 8, 2, 4, 32, 16, 2, 0, 32, 4, 8]',696,90,0,64,90,'',0,1,'lost',0,'2026-12-25 03:00:59.176091','2026-12-25 03:00:59.176091','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrulduldruldruldruldruldr',1);
INSERT INTO "solo_run" VALUES(10,'daily',0,'2026-12-25','{"format": 1, "side": 4, "goal": {"kind": "score", "tile": 0, "count": 700}, "limit": 90, "two_stars": 11, "three_stars": 21, "opening": [], "first_tiles": []}','0e329f0f37f28b52f43c37f548a34281f76ba3020d0c95775dd6f46756adb6dd','[2, 0, 4, 16, 8, 64, 8, 2, 4, 32, 16, 2, 0, 32, 4, 8]',696,90,0,64,90,'',0,1,'lost',0,'2026-12-25 03:00:59.199334','2026-12-25 03:00:59.199334','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrulduldruldruldruldruldr',2);
INSERT INTO "solo_run" VALUES(11,'practice',0,'2026-12-18','{"format": 1, "side": 4, "goal": {"kind": "score", "tile": 0, "count": 700}, "limit": 90, "two_stars": 11, "three_stars": 21, "opening": [], "first_tiles": []}','e33c740c084321ecc434efd347c24b45d1af1384418e10bc9e4ff721d107d44d','[0, 4, 8, 2, 0, 2, 64, 8, 2, 16, 8, 64, 0, 4, 2, 0]',704,80,0,64,80,'',0,0,'cleared',1,'2026-12-25 03:00:59.230780','2026-12-25 03:00:59.230780','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldru',1);
INSERT INTO "solo_run" VALUES(12,'round_trial',20,NULL,'{"format": 1, "side": 5, "goal": {"kind": "tile", "tile": 256, "count": 0}, "limit": 205, "two_stars": 33, "three_stars": 65, "opening": [], "first_tiles": []}','round-20-1','[4, 32, 256, 0, 0, 8, 4, 8, 2, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 2, 0]',1928,149,0,256,149,'',0,0,'cleared',2,'2026-12-25 03:00:59.241453','2026-12-25 03:00:59.241453','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrul',1);
INSERT INTO "solo_run" VALUES(13,'weekday_trial',0,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 115, "two_stars": 20, "three_stars": 38, "opening": [], "first_tiles": []}','trial','[0, 2, 8, 2, 0, 0, 16, 128, 0, 2, 2, 16, 8, 2, 16, 4]',908,91,0,128,91,'',0,0,'cleared',2,'2026-12-25 03:00:59.273486','2026-12-25 03:00:59.273486','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldr',1);
INSERT INTO "solo_run" VALUES(14,'tutorial',1,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 4, "count": 0}, "limit": 30, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0], "first_tiles": []}','tutorial','[0, 0, 0, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]',4,1,0,4,1,'',0,0,'cleared',3,'2026-12-25 03:00:59.289031','2026-12-25 03:00:59.289031','l',2);
INSERT INTO "solo_run" VALUES(15,'easy',0,NULL,'{"format": 1, "side": 5, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [2, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "first_tiles": []}','54789d3048b86f2cf30eefbf789dee69','[8, 2048, 2, 64, 2, 256, 2, 8, 128, 8, 2, 16, 64, 4, 2, 8, 4, 4096, 2, 16, 2, 128, 2, 512, 2]',72440,3359,0,4096,3359,'',0,1,'won',0,'2026-12-25 03:00:59.293698','2026-12-25 03:00:59.293698','druldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrudruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrulduldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldulduldruldruldruldruldrldruldruldruld',2);
INSERT INTO "solo_run" VALUES(16,'classic',0,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 0, 0, 0], "first_tiles": []}','650505db641602f2558df068763c5ef9','[2, 8, 16, 2, 32, 64, 8, 4, 2, 16, 4, 8, 8, 2, 8, 2]',600,83,0,64,83,'',0,1,'over',0,'2026-12-25 03:00:59.472213','2026-12-25 03:00:59.472213','ldruldruldruldruldruldruldruldrulduldruldruldruldruldruldruldruldruldruldrldruldrld',1);
INSERT INTO "solo_run" VALUES(17,'classic',0,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0], "first_tiles": []}','37f43108e64c14f090f02242c94d05f9','[0, 0, 0, 2, 0, 0, 2, 2, 0, 16, 8, 4, 0, 2, 4, 2]',72,19,0,16,21,'',0,0,'',0,'2026-12-25 03:00:59.501195',NULL,'ldruldruldruldruldr',1);
CREATE TABLE "solo_weekday" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "goal_kind" varchar(8) NOT NULL, "goal_tile" integer unsigned NOT NULL CHECK ("goal_tile" >= 0), "goal_count" integer unsigned NOT NULL CHECK ("goal_count" >= 0), "limit" smallint unsigned NOT NULL CHECK ("limit" >= 0), "two_stars" smallint unsigned NOT NULL CHECK ("two_stars" >= 0), "three_stars" smallint unsigned NOT NULL CHECK ("three_stars" >= 0), "opening" text NOT NULL CHECK ((JSON_VALID("opening") OR "opening" IS NULL)), "first_tiles" text NOT NULL CHECK ((JSON_VALID("first_tiles") OR "first_tiles" IS NULL)), "number" smallint unsigned NOT NULL UNIQUE CHECK ("number" >= 0));
INSERT INTO "solo_weekday" VALUES(1,4,'tile',128,0,115,20,38,'[]','[]',0);
INSERT INTO "solo_weekday" VALUES(2,4,'score',0,700,95,13,25,'[]','[]',1);
INSERT INTO "solo_weekday" VALUES(3,4,'merges',32,3,135,21,36,'[]','[]',2);
INSERT INTO "solo_weekday" VALUES(4,4,'tile',128,0,100,16,30,'[]','[]',3);
INSERT INTO "solo_weekday" VALUES(5,4,'score',0,700,90,11,21,'[]','[]',4);
INSERT INTO "solo_weekday" VALUES(6,4,'merges',32,3,125,16,27,'[]','[]',5);
INSERT INTO "solo_weekday" VALUES(7,4,'tile',256,0,185,30,51,'[]','[]',6);
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE INDEX "guests_by_last_seen" ON "accounts_player" ("last_seen") WHERE "is_guest";
CREATE UNIQUE INDEX "accounts_player_groups_player_id_group_id_b414a498_uniq" ON "accounts_player_groups" ("player_id", "group_id");
CREATE INDEX "accounts_player_groups_player_id_88b426f1" ON "accounts_player_groups" ("player_id");
CREATE INDEX "accounts_player_groups_group_id_9a8a809d" ON "accounts_player_groups" ("group_id");
CREATE UNIQUE INDEX "accounts_player_user_permissions_player_id_permission_id_66c3528a_uniq" ON "accounts_player_user_permissions" ("player_id", "permission_id");
CREATE INDEX "accounts_player_user_permissions_player_id_5ead1d1f" ON "accounts_player_user_permissions" ("player_id");
CREATE INDEX "accounts_player_user_permissions_permission_id_8c934299" ON "accounts_player_user_permissions" ("permission_id");
CREATE INDEX "django_admin_log_content_type_id_c4bce8eb" ON "django_admin_log" ("content_type_id");
CREATE INDEX "django_admin_log_user_id_c564eba6" ON "django_admin_log" ("user_id");
CREATE INDEX "axes_accessattempt_user_agent_ad89678b" ON "axes_accessattempt" ("user_agent");
CREATE INDEX "axes_accessattempt_ip_address_10922d9c" ON "axes_accessattempt" ("ip_address");
CREATE INDEX "axes_accessattempt_username_3f2d4ca0" ON "axes_accessattempt" ("username");
CREATE UNIQUE INDEX "axes_accessattempt_username_ip_address_user_agent_8ea22282_uniq" ON "axes_accessattempt" ("username", "ip_address", "user_agent");
CREATE INDEX "axes_accessfailurelog_user_agent_ea145dda" ON "axes_accessfailurelog" ("user_agent");
CREATE INDEX "axes_accessfailurelog_ip_address_2e9f5a7f" ON "axes_accessfailurelog" ("ip_address");
CREATE INDEX "axes_accessfailurelog_username_a8b7e8a4" ON "axes_accessfailurelog" ("username");
CREATE INDEX "axes_accesslog_user_agent_0e659004" ON "axes_accesslog" ("user_agent");
CREATE INDEX "axes_accesslog_ip_address_86b417e5" ON "axes_accesslog" ("ip_address");
CREATE INDEX "axes_accesslog_username_df93064b" ON "axes_accesslog" ("username");
CREATE INDEX "matches_connection_player_id_0db643cf" ON "matches_connection" ("player_id");
CREATE INDEX "matches_connection_topic_96b41f84" ON "matches_connection" ("topic");
CREATE INDEX "match_deadlines" ON "matches_match" ("deadline") WHERE "deadline" IS NOT NULL;
CREATE INDEX "matches_to_watch" ON "matches_match" ("created_at" DESC) WHERE ("ended_at" IS NULL AND NOT "private");
CREATE UNIQUE INDEX "one_live_match_a_player" ON "matches_seat" ("player_id") WHERE "engaged";
CREATE INDEX "match_history" ON "matches_seat" ("player_id", "ended_at" DESC);
CREATE INDEX "lobby_offer_expires_at_c7e702c8" ON "lobby_offer" ("expires_at");
CREATE INDEX "lobby_offer_match_id_35a95b53" ON "lobby_offer" ("match_id");
CREATE INDEX "public_offers" ON "lobby_offer" ("expires_at") WHERE NOT "private";
CREATE INDEX "rating_ranking" ON "ratings_rating" ("shown" DESC, "player_id");
CREATE INDEX "rating_history" ON "ratings_ratingchange" ("player_id", "id");
CREATE INDEX "best_runs" ON "solo_run" ("player_id", "mode", "counts", "score");
CREATE INDEX "run_history" ON "solo_run" ("player_id", "finished_at");
CREATE UNIQUE INDEX "one_run_in_progress" ON "solo_run" ("player_id", "mode", "number") WHERE ("day" IS NULL AND "finished_at" IS NULL);
CREATE UNIQUE INDEX "one_dated_run_in_progress" ON "solo_run" ("player_id", "mode", "day") WHERE "finished_at" IS NULL;
CREATE UNIQUE INDEX "one_daily_attempt" ON "solo_run" ("player_id", "day") WHERE "mode" = 'daily';
CREATE UNIQUE INDEX "one_checkpoint_a_move" ON "solo_checkpoint" ("run_id", "moves_made");
CREATE UNIQUE INDEX "one_past_terms_a_day" ON "solo_pastterms" ("weekday", "last_day");
CREATE UNIQUE INDEX "one_band_a_floor" ON "records_band" ("ranking", "floor");
CREATE INDEX "pending_reviews" ON "records_review" ("requested_at") WHERE "status" = 'pending';
CREATE UNIQUE INDEX "one_entry_a_ranking" ON "records_entry" ("player_id", "ranking");
CREATE INDEX "records_entry_run_id_29a49e73" ON "records_entry" ("run_id");
CREATE INDEX "best_first" ON "records_entry" ("ranking", "value" DESC, "player_id");
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',34);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',29);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',106);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('solo_almanac',1);
INSERT INTO "sqlite_sequence" VALUES('solo_round',40);
INSERT INTO "sqlite_sequence" VALUES('solo_weekday',14);
INSERT INTO "sqlite_sequence" VALUES('accounts_player',3);
INSERT INTO "sqlite_sequence" VALUES('solo_pastterms',1);
INSERT INTO "sqlite_sequence" VALUES('solo_run',17);
INSERT INTO "sqlite_sequence" VALUES('records_entry',10);
INSERT INTO "sqlite_sequence" VALUES('records_band',8);
INSERT INTO "sqlite_sequence" VALUES('solo_checkpoint',16);
INSERT INTO "sqlite_sequence" VALUES('matches_heartbeat',1);
INSERT INTO "sqlite_sequence" VALUES('matches_seat',8);
INSERT INTO "sqlite_sequence" VALUES('ratings_ratingchange',2);
COMMIT;
