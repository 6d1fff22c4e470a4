BEGIN TRANSACTION;
CREATE TABLE "accounts_limitreset" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL);
CREATE TABLE "accounts_player" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "first_name" varchar(150) NOT NULL, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "username" varchar(30) NOT NULL UNIQUE, "name_key" text NOT NULL UNIQUE, "is_guest" bool NOT NULL, "last_seen" date NOT NULL, "session_epoch" integer unsigned NOT NULL CHECK ("session_epoch" >= 0), "language" varchar(35) DEFAULT '' NOT NULL);
INSERT INTO "accounts_player" VALUES(1,'pbkdf2_sha256$1000000$73616c7420666f7220416461$Xs8zrAYz7kY1nfn7I/b46uYYCVFcO8PBMrsO4gcpzSk=',NULL,1,'','','',1,1,'2026-12-25 09:12:45.244645','Ada','ada',0,'2026-12-25',0,'');
INSERT INTO "accounts_player" VALUES(2,'pbkdf2_sha256$1000000$73616c7420666f722042c3b820f09f8eb2$uqUAsf9aAly26KFZsxdXoCrD87qocxD8ARtrGi40W+E=',NULL,0,'','','',0,1,'2026-12-25 09:12:47.639185','Bø 🎲','bø 🎲',0,'2026-12-25',0,'de');
INSERT INTO "accounts_player" VALUES(3,'!72N857xquQK6BVQKrrB3irz1BJUKn37o5KduB7XL','2026-12-25 09:12:47.717945',0,'','','',0,1,'2026-12-25 09:12:47.656651','guest-c597206afedc6af08eaa93db','guest-c597206afedc6af08eaa93db',1,'2026-12-25',0,'');
INSERT INTO "accounts_player" VALUES(4,'pbkdf2_sha256$1000000$73616c7420666f72204379$crlf5DH+qesmHO1vFmpuCh2y6I1wVtqOc581Qx+is/E=',NULL,0,'','','',0,1,'2026-12-25 09:13:25.696029','Cy','cy',0,'2026-12-25',0,'');
INSERT INTO "accounts_player" VALUES(5,'pbkdf2_sha256$1000000$73616c7420666f72204469$p13nX/DWhP13GIdY0k52+73fj0Cy988q7KBcqH6qE2E=',NULL,0,'','','',0,1,'2026-12-25 09:13:27.074387','Di','di',0,'2026-12-25',0,'');
INSERT INTO "accounts_player" VALUES(6,'!ctMGNWpfBy0Yrr8dwuWsYryyMtoboZKiIPuBtGdV',NULL,0,'','','',0,1,'2026-12-25 09:13:27.117524','guest-8e5ccc93e126ca4202816008','guest-8e5ccc93e126ca4202816008',1,'2026-12-25',0,'');
INSERT INTO "accounts_player" VALUES(7,'!yruuFfdcOo8SI3i9k7tYdaicQh12rDyMMqBNc9f8',NULL,0,'','','',0,1,'2026-12-25 09:13:27.150389','guest-aee96156ea71afaa2f593095','guest-aee96156ea71afaa2f593095',1,'2026-12-25',0,'');
CREATE TABLE "accounts_player_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_player_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(2,1,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(3,1,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(4,1,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(5,2,'add_limitreset','Can add limit reset');
INSERT INTO "auth_permission" VALUES(6,2,'change_limitreset','Can change limit reset');
INSERT INTO "auth_permission" VALUES(7,2,'delete_limitreset','Can delete limit reset');
INSERT INTO "auth_permission" VALUES(8,2,'view_limitreset','Can view limit reset');
INSERT INTO "auth_permission" VALUES(9,3,'add_connection','Can add connection');
INSERT INTO "auth_permission" VALUES(10,3,'change_connection','Can change connection');
INSERT INTO "auth_permission" VALUES(11,3,'delete_connection','Can delete connection');
INSERT INTO "auth_permission" VALUES(12,3,'view_connection','Can view connection');
INSERT INTO "auth_permission" VALUES(13,4,'add_heartbeat','Can add heartbeat');
INSERT INTO "auth_permission" VALUES(14,4,'change_heartbeat','Can change heartbeat');
INSERT INTO "auth_permission" VALUES(15,4,'delete_heartbeat','Can delete heartbeat');
INSERT INTO "auth_permission" VALUES(16,4,'view_heartbeat','Can view heartbeat');
INSERT INTO "auth_permission" VALUES(17,5,'add_server','Can add server');
INSERT INTO "auth_permission" VALUES(18,5,'change_server','Can change server');
INSERT INTO "auth_permission" VALUES(19,5,'delete_server','Can delete server');
INSERT INTO "auth_permission" VALUES(20,5,'view_server','Can view server');
INSERT INTO "auth_permission" VALUES(21,6,'add_round','Can add round');
INSERT INTO "auth_permission" VALUES(22,6,'change_round','Can change round');
INSERT INTO "auth_permission" VALUES(23,6,'delete_round','Can delete round');
INSERT INTO "auth_permission" VALUES(24,6,'view_round','Can view round');
INSERT INTO "auth_permission" VALUES(25,7,'add_weekday','Can add weekday');
INSERT INTO "auth_permission" VALUES(26,7,'change_weekday','Can change weekday');
INSERT INTO "auth_permission" VALUES(27,7,'delete_weekday','Can delete weekday');
INSERT INTO "auth_permission" VALUES(28,7,'view_weekday','Can view weekday');
INSERT INTO "auth_permission" VALUES(29,8,'add_pastterms','Can add past terms');
INSERT INTO "auth_permission" VALUES(30,8,'change_pastterms','Can change past terms');
INSERT INTO "auth_permission" VALUES(31,8,'delete_pastterms','Can delete past terms');
INSERT INTO "auth_permission" VALUES(32,8,'view_pastterms','Can view past terms');
INSERT INTO "auth_permission" VALUES(33,9,'add_run','Can add run');
INSERT INTO "auth_permission" VALUES(34,9,'change_run','Can change run');
INSERT INTO "auth_permission" VALUES(35,9,'delete_run','Can delete run');
INSERT INTO "auth_permission" VALUES(36,9,'view_run','Can view run');
INSERT INTO "auth_permission" VALUES(37,10,'add_checkpoint','Can add checkpoint');
INSERT INTO "auth_permission" VALUES(38,10,'change_checkpoint','Can change checkpoint');
INSERT INTO "auth_permission" VALUES(39,10,'delete_checkpoint','Can delete checkpoint');
INSERT INTO "auth_permission" VALUES(40,10,'view_checkpoint','Can view checkpoint');
INSERT INTO "auth_permission" VALUES(41,11,'add_installation','Can add installation');
INSERT INTO "auth_permission" VALUES(42,11,'change_installation','Can change installation');
INSERT INTO "auth_permission" VALUES(43,11,'delete_installation','Can delete installation');
INSERT INTO "auth_permission" VALUES(44,11,'view_installation','Can view installation');
INSERT INTO "auth_permission" VALUES(45,12,'add_dailyopening','Can add daily opening');
INSERT INTO "auth_permission" VALUES(46,12,'change_dailyopening','Can change daily opening');
INSERT INTO "auth_permission" VALUES(47,12,'delete_dailyopening','Can delete daily opening');
INSERT INTO "auth_permission" VALUES(48,12,'view_dailyopening','Can view daily opening');
INSERT INTO "auth_permission" VALUES(49,13,'add_match','Can add match');
INSERT INTO "auth_permission" VALUES(50,13,'change_match','Can change match');
INSERT INTO "auth_permission" VALUES(51,13,'delete_match','Can delete match');
INSERT INTO "auth_permission" VALUES(52,13,'view_match','Can view match');
INSERT INTO "auth_permission" VALUES(53,14,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(54,14,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(55,14,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(56,14,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(57,15,'add_offer','Can add offer');
INSERT INTO "auth_permission" VALUES(58,15,'change_offer','Can change offer');
INSERT INTO "auth_permission" VALUES(59,15,'delete_offer','Can delete offer');
INSERT INTO "auth_permission" VALUES(60,15,'view_offer','Can view offer');
INSERT INTO "auth_permission" VALUES(61,16,'add_ratingchange','Can add rating change');
INSERT INTO "auth_permission" VALUES(62,16,'change_ratingchange','Can change rating change');
INSERT INTO "auth_permission" VALUES(63,16,'delete_ratingchange','Can delete rating change');
INSERT INTO "auth_permission" VALUES(64,16,'view_ratingchange','Can view rating change');
INSERT INTO "auth_permission" VALUES(65,17,'add_rating','Can add rating');
INSERT INTO "auth_permission" VALUES(66,17,'change_rating','Can change rating');
INSERT INTO "auth_permission" VALUES(67,17,'delete_rating','Can delete rating');
INSERT INTO "auth_permission" VALUES(68,17,'view_rating','Can view rating');
INSERT INTO "auth_permission" VALUES(69,18,'add_series','Can add series');
INSERT INTO "auth_permission" VALUES(70,18,'change_series','Can change series');
INSERT INTO "auth_permission" VALUES(71,18,'delete_series','Can delete series');
INSERT INTO "auth_permission" VALUES(72,18,'view_series','Can view series');
INSERT INTO "auth_permission" VALUES(73,19,'add_racer','Can add racer');
INSERT INTO "auth_permission" VALUES(74,19,'change_racer','Can change racer');
INSERT INTO "auth_permission" VALUES(75,19,'delete_racer','Can delete racer');
INSERT INTO "auth_permission" VALUES(76,19,'view_racer','Can view racer');
INSERT INTO "auth_permission" VALUES(77,20,'add_race','Can add race');
INSERT INTO "auth_permission" VALUES(78,20,'change_race','Can change race');
INSERT INTO "auth_permission" VALUES(79,20,'delete_race','Can delete race');
INSERT INTO "auth_permission" VALUES(80,20,'view_race','Can view race');
INSERT INTO "auth_permission" VALUES(81,21,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(82,21,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(83,21,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(84,21,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(85,24,'add_review','Can add review');
INSERT INTO "auth_permission" VALUES(86,24,'change_review','Can change review');
INSERT INTO "auth_permission" VALUES(87,24,'delete_review','Can delete review');
INSERT INTO "auth_permission" VALUES(88,24,'view_review','Can view review');
INSERT INTO "auth_permission" VALUES(89,25,'view_entry','Can view ranked score');
INSERT INTO "auth_permission" VALUES(90,25,'change_entry','Can change ranked score');
INSERT INTO "auth_permission" VALUES(91,26,'add_replaylink','Can add replay link');
INSERT INTO "auth_permission" VALUES(92,26,'change_replaylink','Can change replay link');
INSERT INTO "auth_permission" VALUES(93,26,'delete_replaylink','Can delete replay link');
INSERT INTO "auth_permission" VALUES(94,26,'view_replaylink','Can view replay link');
INSERT INTO "auth_permission" VALUES(95,28,'add_matchreview','Can add match review');
INSERT INTO "auth_permission" VALUES(96,28,'change_matchreview','Can change match review');
INSERT INTO "auth_permission" VALUES(97,28,'delete_matchreview','Can delete match review');
INSERT INTO "auth_permission" VALUES(98,28,'view_matchreview','Can view match review');
INSERT INTO "auth_permission" VALUES(99,29,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(100,29,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(101,29,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(102,29,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(103,30,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(104,30,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(105,30,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(106,30,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(107,31,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(108,31,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(109,31,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(110,31,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(111,32,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(112,32,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(113,32,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(114,32,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(115,33,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(116,33,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(117,33,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(118,33,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(119,34,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(120,34,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(121,34,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(122,34,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(123,35,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(124,35,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(125,35,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(126,35,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(127,36,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(128,36,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(129,36,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(130,36,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(131,37,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(132,37,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(133,37,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(134,37,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'accounts','player');
INSERT INTO "django_content_type" VALUES(2,'accounts','limitreset');
INSERT INTO "django_content_type" VALUES(3,'realtime','connection');
INSERT INTO "django_content_type" VALUES(4,'realtime','heartbeat');
INSERT INTO "django_content_type" VALUES(5,'realtime','server');
INSERT INTO "django_content_type" VALUES(6,'solo','round');
INSERT INTO "django_content_type" VALUES(7,'solo','weekday');
INSERT INTO "django_content_type" VALUES(8,'solo','pastterms');
INSERT INTO "django_content_type" VALUES(9,'solo','run');
INSERT INTO "django_content_type" VALUES(10,'solo','checkpoint');
INSERT INTO "django_content_type" VALUES(11,'solo','installation');
INSERT INTO "django_content_type" VALUES(12,'solo','dailyopening');
INSERT INTO "django_content_type" VALUES(13,'matches','match');
INSERT INTO "django_content_type" VALUES(14,'matches','seat');
INSERT INTO "django_content_type" VALUES(15,'lobby','offer');
INSERT INTO "django_content_type" VALUES(16,'ratings','ratingchange');
INSERT INTO "django_content_type" VALUES(17,'ratings','rating');
INSERT INTO "django_content_type" VALUES(18,'races','series');
INSERT INTO "django_content_type" VALUES(19,'races','racer');
INSERT INTO "django_content_type" VALUES(20,'races','race');
INSERT INTO "django_content_type" VALUES(21,'races','entry');
INSERT INTO "django_content_type" VALUES(22,'records','removedscore');
INSERT INTO "django_content_type" VALUES(23,'records','band');
INSERT INTO "django_content_type" VALUES(24,'records','review');
INSERT INTO "django_content_type" VALUES(25,'records','entry');
INSERT INTO "django_content_type" VALUES(26,'records','replaylink');
INSERT INTO "django_content_type" VALUES(27,'records','matchcheckpoint');
INSERT INTO "django_content_type" VALUES(28,'records','matchreview');
INSERT INTO "django_content_type" VALUES(29,'admin','logentry');
INSERT INTO "django_content_type" VALUES(30,'auth','permission');
INSERT INTO "django_content_type" VALUES(31,'auth','group');
INSERT INTO "django_content_type" VALUES(32,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(33,'sessions','session');
INSERT INTO "django_content_type" VALUES(34,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(35,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(36,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(37,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-12-25 09:12:38.697556');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-12-25 09:12:38.718186');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-12-25 09:12:38.766096');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-12-25 09:12:38.792465');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-12-25 09:12:38.809846');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-12-25 09:12:38.830255');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-12-25 09:12:38.856946');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-12-25 09:12:38.863729');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-12-25 09:12:38.881659');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-12-25 09:12:38.912962');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-12-25 09:12:38.920628');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-12-25 09:12:38.940240');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-12-25 09:12:38.958703');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-12-25 09:12:38.970064');
INSERT INTO "django_migrations" VALUES(15,'accounts','0001_initial','2026-12-25 09:12:39.011599');
INSERT INTO "django_migrations" VALUES(16,'accounts','0002_limit_reset','2026-12-25 09:12:39.021019');
INSERT INTO "django_migrations" VALUES(17,'accounts','0003_player_language','2026-12-25 09:12:39.053967');
INSERT INTO "django_migrations" VALUES(18,'admin','0001_initial','2026-12-25 09:12:39.076114');
INSERT INTO "django_migrations" VALUES(19,'admin','0002_logentry_remove_auto_add','2026-12-25 09:12:39.108381');
INSERT INTO "django_migrations" VALUES(20,'admin','0003_logentry_add_action_flag_choices','2026-12-25 09:12:39.126224');
INSERT INTO "django_migrations" VALUES(21,'axes','0001_initial','2026-12-25 09:12:39.151340');
INSERT INTO "django_migrations" VALUES(22,'axes','0002_auto_20151217_2044','2026-12-25 09:12:39.266879');
INSERT INTO "django_migrations" VALUES(23,'axes','0003_auto_20160322_0929','2026-12-25 09:12:39.307466');
INSERT INTO "django_migrations" VALUES(24,'axes','0004_auto_20181024_1538','2026-12-25 09:12:39.360786');
INSERT INTO "django_migrations" VALUES(25,'axes','0005_remove_accessattempt_trusted','2026-12-25 09:12:39.379958');
INSERT INTO "django_migrations" VALUES(26,'axes','0006_remove_accesslog_trusted','2026-12-25 09:12:39.395356');
INSERT INTO "django_migrations" VALUES(27,'axes','0007_alter_accessattempt_unique_together','2026-12-25 09:12:39.432823');
INSERT INTO "django_migrations" VALUES(28,'axes','0008_accessfailurelog','2026-12-25 09:12:39.454244');
INSERT INTO "django_migrations" VALUES(29,'axes','0009_add_session_hash','2026-12-25 09:12:39.469926');
INSERT INTO "django_migrations" VALUES(30,'axes','0010_accessattemptexpiration','2026-12-25 09:12:39.480084');
INSERT INTO "django_migrations" VALUES(31,'matches','0001_initial','2026-12-25 09:12:39.536493');
INSERT INTO "django_migrations" VALUES(32,'lobby','0001_initial','2026-12-25 09:12:39.568970');
INSERT INTO "django_migrations" VALUES(33,'lobby','0002_offer_game','2026-12-25 09:12:39.623275');
INSERT INTO "django_migrations" VALUES(34,'lobby','0003_offer_watchable','2026-12-25 09:12:39.692424');
INSERT INTO "django_migrations" VALUES(35,'matches','0002_games_and_rematch_offers','2026-12-25 09:12:39.861400');
INSERT INTO "django_migrations" VALUES(36,'matches','0003_clocks_beside_the_position','2026-12-25 09:12:39.922656');
INSERT INTO "django_migrations" VALUES(37,'matches','0004_presence_moves_to_realtime','2026-12-25 09:12:39.932551');
INSERT INTO "django_migrations" VALUES(38,'matches','0005_practice_and_watching','2026-12-25 09:12:40.327613');
INSERT INTO "django_migrations" VALUES(39,'matches','0006_pauses_have_a_limit','2026-12-25 09:12:40.369153');
INSERT INTO "django_migrations" VALUES(40,'solo','0001_initial','2026-12-25 09:12:40.643488');
INSERT INTO "django_migrations" VALUES(41,'solo','0002_ideas_and_daily_openings','2026-12-25 09:12:40.761939');
INSERT INTO "django_migrations" VALUES(42,'solo','0003_runs_set_aside_and_timed','2026-12-25 09:12:41.098094');
INSERT INTO "django_migrations" VALUES(43,'solo','0004_runs_in_races','2026-12-25 09:12:41.257365');
INSERT INTO "django_migrations" VALUES(44,'races','0001_initial','2026-12-25 09:12:41.608906');
INSERT INTO "django_migrations" VALUES(45,'ratings','0001_initial','2026-12-25 09:12:41.724744');
INSERT INTO "django_migrations" VALUES(46,'ratings','0002_a_rating_for_each_game','2026-12-25 09:12:42.023812');
INSERT INTO "django_migrations" VALUES(47,'realtime','0001_initial','2026-12-25 09:12:42.113133');
INSERT INTO "django_migrations" VALUES(48,'records','0001_initial','2026-12-25 09:12:42.384179');
INSERT INTO "django_migrations" VALUES(49,'records','0002_rankings_by_game','2026-12-25 09:12:42.513849');
INSERT INTO "django_migrations" VALUES(50,'records','0003_match_checkpoints','2026-12-25 09:12:43.049876');
INSERT INTO "django_migrations" VALUES(51,'records','0004_match_reviews','2026-12-25 09:12:43.131403');
INSERT INTO "django_migrations" VALUES(52,'sessions','0001_initial','2026-12-25 09:12:43.134392');
INSERT INTO "django_migrations" VALUES(53,'solo','0005_runs_played_from_a_replay','2026-12-25 09:12:43.291397');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('3ag3l8dddgrrdjwndhkpboeioftlcxig','.eJxVjsEOgjAQRP-lZ2nawpbFo3e_gex2W0FNSQrEg_HfhYSDXufNvMxb9bQuQ7_OsfSjqLOq1ek3YwqPmHcgd8q3SYcpL2VkvVf0QWd9nSQ-L0f3TzDQPGzrFpIkJDAmebRct4wsxrJ1oYYm2I4AhAMTgjcGuwjI2CTi0HoRajZpiTm-4n7FGecr6yoH6vMFRRY-Iw:1xh1Lz:_K-7lT_ugFvSEdP0lqxRjvASss0-qY1vnwDXn3rKbI4','2999-12-01 09:12:47.729409');
CREATE TABLE "lobby_offer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token" varchar(20) NOT NULL UNIQUE, "minutes" smallint unsigned NOT NULL CHECK ("minutes" >= 0), "rated" bool NOT NULL, "private" bool NOT NULL, "created_at" datetime NOT NULL, "expires_at" datetime NOT NULL, "match_id" varchar(12) NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL UNIQUE REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "game" varchar(16) NOT NULL, "watchable" bool NOT NULL);
INSERT INTO "lobby_offer" VALUES(1,'302783355eaed5c0d471',10,0,1,'2026-12-25 09:13:25.718859','2026-12-26 09:13:25.718913',NULL,4,'ex',1);
CREATE TABLE "matches_connection" ("id" varchar(32) NOT NULL PRIMARY KEY, "server" varchar(32) NOT NULL, "player_id" bigint NOT NULL, "topic" varchar(64) NOT NULL);
CREATE TABLE "matches_heartbeat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "beat_at" bigint NOT NULL, "downtime" bigint NOT NULL);
INSERT INTO "matches_heartbeat" VALUES(1,1798190007381,14960);
CREATE TABLE "matches_match" ("id" varchar(12) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "private" bool NOT NULL, "rated" bool NOT NULL, "minutes" smallint unsigned NOT NULL CHECK ("minutes" >= 0), "seed" varchar(64) NOT NULL, "first" smallint unsigned NOT NULL CHECK ("first" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "deadline" bigint NULL, "ended_at" datetime NULL, "reason" varchar(10) NOT NULL, "winner" smallint unsigned NULL CHECK ("winner" >= 0), "state" text NOT NULL CHECK ((JSON_VALID("state") OR "state" IS NULL)), "actions" text NOT NULL, "game" varchar(16) NOT NULL, "unrated_because" varchar(12) NOT NULL, "hints" bool NOT NULL, "inherited" integer unsigned NOT NULL CHECK ("inherited" >= 0), "open_scores" bool NOT NULL, "watchable" bool NOT NULL);
INSERT INTO "matches_match" VALUES('i52ratsaw4xs','2026-12-25 09:12:52.861479',0,1,3,'7f54d2529158d1c49845de3f625f9a5d',0,116,118,NULL,'2026-12-25 09:12:54.598732','locked',1,'{"id":"i52ratsaw4xs","game":"versus","position":{"seed":"7f54d2529158d1c49845de3f625f9a5d","board":[8,4,2,4,2,32,16,2,8,128,4,32,2,4,16,4],"turn":0,"scores":[512,596],"slides_made":116,"result":{"winner":1,"reason":"locked"},"format":1},"clocks":[179167,179139],"lapses_at":1798190017861,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"open_scores":false,"hints":false,"version":116,"revision":118,"running_since":1798189974594,"acted":[true,true],"turns":[58,58],"recent":[[1,[8,4,2,4,2,32,16,2,8,128,4,32,4,16,2,2],"slide right"]],"result":[1,"locked"],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','20 0 slide right
10 1 slide left
5 0 slide left
8 1 slide down
2 0 slide down
23 1 slide down
12 0 slide left
11 1 slide up
5 0 slide right
9 1 slide left
8 0 slide down
16 1 slide down
8 0 slide right
4 1 slide up
17 0 slide right
3 1 slide down
3 0 slide right
20 1 slide up
19 0 slide up
12 1 slide up
3 0 slide down
10 1 slide right
22 0 slide left
8 1 slide up
33 0 slide down
10 1 slide left
18 0 slide down
12 1 slide up
5 0 slide right
22 1 slide up
9 0 slide left
11 1 slide right
5 0 slide up
10 1 slide right
12 0 slide down
8 1 slide up
10 0 slide down
9 1 slide right
11 0 slide down
9 1 slide left
5 0 slide up
21 1 slide down
26 0 slide up
8 1 slide left
16 0 slide up
6 1 slide right
11 0 slide up
18 1 slide left
8 0 slide up
13 1 slide down
8 0 slide right
17 1 slide left
6 0 slide right
12 1 slide left
16 0 slide right
10 1 slide down
12 0 slide down
21 1 slide right
37 0 slide left
22 1 slide down
16 0 slide left
21 1 slide up
14 0 slide left
16 1 slide down
12 0 slide left
12 1 slide left
14 0 slide down
15 1 slide left
14 0 slide right
19 1 slide up
13 0 slide up
48 1 slide right
10 0 slide left
12 1 slide down
18 0 slide left
12 1 slide down
12 0 slide up
21 1 slide up
20 0 slide right
16 1 slide left
19 0 slide down
15 1 slide left
20 0 slide right
22 1 slide left
23 0 slide up
23 1 slide right
16 0 slide up
20 1 slide right
26 0 slide down
18 1 slide up
31 0 slide up
20 1 slide right
12 0 slide down
14 1 slide left
15 0 slide left
14 1 slide down
9 0 slide left
22 1 slide down
9 0 slide up
17 1 slide down
14 0 slide left
7 1 slide up
19 0 slide down
18 1 slide left
19 0 slide left
12 1 slide up
16 0 slide left
11 1 slide down
16 0 slide right
23 1 slide up
22 0 slide down
10 1 slide down
16 0 slide left
12 1 slide left
16 0 slide up
18 1 slide right
','versus','',0,0,0,0);
INSERT INTO "matches_match" VALUES('52eute8mktef','2026-12-25 09:12:52.900591',1,0,3,'5ed4df18d067c4cf5df6cfc543fd389e',0,110,111,NULL,'2026-12-25 09:12:55.988559','locked',1,'{"id":"52eute8mktef","game":"versus","position":{"seed":"5ed4df18d067c4cf5df6cfc543fd389e","board":[2,16,4,16,8,4,128,8,4,16,32,2,2,4,2,4],"turn":0,"scores":[404,632],"slides_made":110,"result":{"winner":1,"reason":"locked"},"format":1},"clocks":[177601,179318],"lapses_at":1798276372900,"away_since":[null,null],"bot":"easy","bot_seat":1,"has_clock":true,"open_scores":true,"hints":true,"version":110,"revision":111,"running_since":1798189975988,"acted":[true,true],"turns":[55,55],"recent":[[1,[2,16,4,16,8,4,128,8,4,16,32,2,4,2,4,0],"slide right"]],"result":[1,"locked"],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','1747 0 slide right
3 1 slide down
11 0 slide up
15 1 slide up
10 0 slide down
15 1 slide left
18 0 slide left
3 1 slide down
14 0 slide up
3 1 slide right
12 0 slide left
3 1 slide right
14 0 slide down
2 1 slide down
11 0 slide left
13 1 slide up
7 0 slide right
15 1 slide right
3 0 slide left
21 1 slide down
6 0 slide left
12 1 slide right
9 0 slide down
12 1 slide right
25 0 slide up
9 1 slide right
11 0 slide down
6 1 slide right
12 0 slide up
23 1 slide right
4 0 slide down
11 1 slide left
10 0 slide left
7 1 slide right
10 0 slide down
13 1 slide left
8 0 slide right
8 1 slide left
8 0 slide up
9 1 slide down
9 0 slide up
7 1 slide down
12 0 slide left
6 1 slide down
4 0 slide left
19 1 slide right
8 0 slide down
9 1 slide right
11 0 slide down
4 1 slide down
16 0 slide left
11 1 slide up
9 0 slide left
17 1 slide up
6 0 slide right
13 1 slide up
8 0 slide down
11 1 slide left
8 0 slide left
25 1 slide left
4 0 slide right
17 1 slide down
7 0 slide down
10 1 slide right
7 0 slide left
13 1 slide right
18 0 slide left
9 1 slide up
9 0 slide down
13 1 slide up
11 0 slide left
17 1 slide down
8 0 slide left
13 1 slide left
22 0 slide down
12 1 slide up
13 0 slide right
10 1 slide up
11 0 slide up
17 1 slide up
16 0 slide up
11 1 slide down
24 0 slide up
13 1 slide down
13 0 slide up
7 1 slide left
19 0 slide up
18 1 slide down
9 0 slide left
20 1 slide up
14 0 slide left
25 1 slide right
23 0 slide left
12 1 slide up
18 0 slide left
17 1 slide down
17 0 slide up
10 1 slide right
24 0 slide left
23 1 slide right
15 0 slide left
6 1 slide up
16 0 slide right
11 1 slide right
14 0 slide up
12 1 slide up
13 0 slide up
22 1 slide down
13 0 slide up
19 1 slide right
','versus','',1,0,1,0);
INSERT INTO "matches_match" VALUES('wmrctd59p8uf','2026-12-25 09:12:56.265796',0,1,10,'8d5997010188f17920d25240892f9b1d',0,192,194,NULL,'2026-12-25 09:12:57.243118','locked',1,'{"id":"wmrctd59p8uf","game":"ex","position":{"format":1,"board":[2,8,4,8,32,2,2,4,16],"shop":{"energy1":8,"energy2":6,"energy3":7,"move1":6,"move2":1,"tile2":5,"tile4":0,"multiply":4,"swap":4,"points40":7,"draw1":3,"draw_energy":0,"reduce":2,"win":1},"turn":1,"energy":2,"moves":0,"players":[{"hand":["tile4","tile4","energy1","tile4","tile4"],"deck":["energy1","tile2","energy1","tile2","draw1","tile2","energy1","tile4","energy1","move1","energy1","tile2","tile2","move1","tile4","move2","energy1"],"discard":[],"in_play":[],"score":78},{"hand":[],"deck":["energy1","energy1","energy1","move1","move2"],"discard":["energy3","draw_energy","draw_energy","draw_energy","energy1","draw_energy","energy1","energy1","move2","tile2","points40"],"in_play":["energy2","move1","energy1","energy2","tile2"],"score":184}],"result":{"winner":1,"reason":"locked"},"seed":"8d5997010188f17920d25240892f9b1d","shuffles":[5,5],"card_points":[42,0],"purchase_points":[0,40]},"clocks":[599549,599485],"lapses_at":1798190021266,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"open_scores":false,"hints":false,"version":192,"revision":194,"running_since":1798189977242,"acted":[true,true],"turns":[12,11],"recent":[[0,[2,8,0,8,32,0,4,16,0],"play energy1"],[0,[2,8,0,8,32,0,4,16,0],"play draw1"],[0,[2,8,0,8,32,0,4,16,0],"play move1"],[0,[2,8,0,8,32,0,4,16,0],"play tile2 2"],[0,[2,8,2,8,32,0,4,16,0],"play tile2 5"],[0,[2,8,2,8,32,2,4,16,0],"play tile2 8"],[0,[2,8,2,8,32,2,4,16,2],"slide up"],[0,[2,8,4,8,32,2,4,16,0],"buy move1"],[0,[2,8,4,8,32,2,4,16,0],"end"],[1,[2,8,4,8,32,2,4,16,0],"play energy2"],[1,[2,8,4,8,32,2,4,16,0],"play move1"],[1,[2,8,4,8,32,2,4,16,0],"play energy1"],[1,[2,8,4,8,32,2,4,16,0],"play energy2"],[1,[2,8,4,8,32,2,4,16,0],"buy points40"],[1,[2,8,4,8,32,2,4,16,0],"slide right"],[1,[2,8,4,8,32,2,0,4,16],"play tile2 6"]],"result":[1,"locked"],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','10 0 play energy1
4 0 play energy1
1 0 play energy1
0 0 play move1
5 0 slide up
1 0 buy tile4
0 0 end
10 1 play energy1
1 1 play energy1
0 1 play energy1
1 1 play energy1
0 1 play energy1
18 1 buy draw_energy
1 1 end
14 0 play energy1
1 0 play energy1
0 0 play energy1
1 0 play energy1
13 0 play tile2 1
12 0 buy tile4
1 0 end
10 1 play energy1
0 1 play energy1
1 1 play move1
15 1 play tile2 2
1 1 slide left
0 1 end
12 0 play energy1
1 0 play energy1
4 0 play energy1
4 0 play tile4 2
9 0 play tile2 7
1 0 buy draw1
0 0 end
15 1 play draw_energy
0 1 play move1
1 1 play energy1
0 1 play energy1
1 1 play energy1
12 1 play energy1
4 1 slide left
0 1 buy draw_energy
1 1 end
12 0 play energy1
4 0 play move1
1 0 play energy1
1 0 play energy1
12 0 play tile2 3
8 0 slide down
0 0 buy tile2
1 0 end
5 1 play energy1
5 1 play energy1
0 1 play energy1
12 1 buy move2
1 1 end
12 0 play energy1
0 0 play move1
16 0 play tile4 0
2 0 play tile2 1
5 0 play tile2 2
0 0 slide right
1 0 buy tile2
0 0 end
9 1 play draw_energy
1 1 play energy1
2 1 play move1
1 1 play energy1
0 1 play energy1
9 1 play move2
10 1 slide up
1 1 slide left
1 1 buy draw_energy
5 1 end
6 0 play energy1
1 0 play energy1
4 0 play draw1
1 0 play energy1
6 0 play energy1
12 0 play tile4 4
1 0 buy tile4
5 0 end
11 1 play energy1
3 1 play energy1
1 1 play energy1
6 1 play draw_energy
15 1 play energy1
16 1 buy draw_energy
1 1 end
25 0 play energy1
1 0 play energy1
18 0 play tile4 1
1 0 play tile4 2
1 0 play tile2 6
3 0 buy tile4
0 0 end
17 1 play move2
1 1 play draw_energy
0 1 play energy1
1 1 play energy1
10 1 play draw_energy
12 1 play energy1
10 1 slide left
1 1 play tile2 7
1 1 slide right
2 1 buy energy2
1 1 end
9 0 play energy1
1 0 play move1
3 0 play energy1
7 0 play tile2 0
1 0 play tile2 3
3 0 slide up
1 0 buy tile4
0 0 end
10 1 play energy1
1 1 play energy1
0 1 play energy1
1 1 play draw_energy
9 1 play draw_energy
9 1 play energy1
8 1 buy move2
1 1 buy move1
0 1 end
10 0 play energy1
0 0 play draw1
1 0 play energy1
9 0 play energy1
9 0 play tile4 3
9 0 play tile2 6
1 0 buy tile2
0 0 end
28 1 play move1
1 1 play energy1
0 1 play energy1
1 1 play move1
4 1 play energy2
9 1 slide left
0 1 slide up
1 1 buy energy2
0 1 end
14 0 play energy1
1 0 play energy1
20 0 play tile4 2
1 0 play tile4 5
1 0 play tile2 6
0 0 buy tile4
1 0 end
17 1 play energy1
0 1 play move2
1 1 play move2
2 1 play energy1
20 1 slide down
1 1 slide left
1 1 play tile2 0
0 1 end
5 0 play energy1
7 0 play energy1
1 0 play energy1
13 0 play tile4 1
3 0 play tile2 5
3 0 buy move2
1 0 end
18 1 play draw_energy
7 1 play draw_energy
1 1 play draw_energy
1 1 play energy1
0 1 play draw_energy
12 1 play energy1
19 1 play energy1
4 1 play move2
10 1 play tile2 2
1 1 slide up
7 1 slide left
1 1 buy energy3
3 1 end
17 0 play energy1
9 0 play draw1
10 0 play move1
18 0 play tile2 2
1 0 play tile2 5
1 0 play tile2 8
0 0 slide up
5 0 buy move1
1 0 end
19 1 play energy2
1 1 play move1
1 1 play energy1
0 1 play energy2
18 1 buy points40
3 1 slide right
1 1 play tile2 6
','ex','',0,0,0,0);
INSERT INTO "matches_match" VALUES('scext94wyyy3','2026-12-25 09:12:56.276509',1,0,10,'3ccaad30f848574192de091ecb1038f0',1,144,145,NULL,'2026-12-25 09:12:57.864041','locked',1,'{"id":"scext94wyyy3","game":"ex","position":{"format":1,"board":[32,16,8,2,4,2,4,2,4],"shop":{"energy1":6,"energy2":6,"energy3":8,"move1":3,"move2":1,"move3":4,"tile2":6,"tile4":0,"multiply":1,"divide":4,"swap":4,"remove":2,"points40":8,"draw1":4},"turn":0,"energy":0,"moves":0,"players":[{"hand":["tile2"],"deck":["energy1","move1","tile4","tile2","move1","energy1","tile2","energy1","move2","energy1","move1","energy1","tile4","energy1","energy1"],"discard":["move1","move1"],"in_play":["energy1","energy1","tile4","tile2"],"score":52},{"hand":["move1","move1","energy1","energy1","energy1"],"deck":["tile4","tile2","energy1","multiply","energy2","tile4","multiply","move2","energy1","multiply","energy2","tile4","energy1","tile2","energy1","move2"],"discard":[],"in_play":[],"score":104}],"result":{"winner":1,"reason":"locked"},"seed":"3ccaad30f848574192de091ecb1038f0","shuffles":[4,4],"card_points":[24,8],"purchase_points":[0,0]},"clocks":[599707,598713],"lapses_at":1798276376276,"away_since":[null,null],"bot":"easy","bot_seat":1,"has_clock":true,"open_scores":true,"hints":true,"version":144,"revision":145,"running_since":1798189977863,"acted":[true,true],"turns":[9,10],"recent":[[1,[32,16,8,2,0,0,0,0,4],"play energy2"],[1,[32,16,8,2,0,0,0,0,4],"play energy1"],[1,[32,16,8,2,0,0,0,0,4],"play tile4 4"],[1,[32,16,8,2,4,0,0,0,4],"play tile2 5"],[1,[32,16,8,2,4,2,0,0,4],"buy multiply"],[1,[32,16,8,2,4,2,0,0,4],"end"],[0,[32,16,8,2,4,2,0,0,4],"play energy1"],[0,[32,16,8,2,4,2,0,0,4],"play energy1"],[0,[32,16,8,2,4,2,0,0,4],"buy move1"],[0,[32,16,8,2,4,2,0,0,4],"buy move1"],[0,[32,16,8,2,4,2,0,0,4],"play tile4 6"],[0,[32,16,8,2,4,2,4,0,4],"play tile2 7"]],"result":[1,"locked"],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','1014 1 play energy1
0 1 play energy1
1 1 play energy1
9 1 play energy1
3 1 buy move2
3 1 buy move1
0 1 end
24 0 play energy1
0 0 play energy1
1 0 play energy1
7 0 play tile2 0
4 0 play tile2 1
1 0 buy energy1
1 0 end
5 1 play move1
1 1 play energy1
0 1 play energy1
1 1 play energy1
11 1 play tile2 6
0 1 slide left
1 1 buy multiply
3 1 end
7 0 play energy1
1 0 play energy1
5 0 play energy1
1 0 play move1
0 0 play energy1
4 0 slide up
1 0 buy tile4
3 0 end
3 1 play energy1
6 1 play energy1
1 1 play energy1
11 1 buy multiply
0 1 end
10 0 play energy1
1 0 play energy1
0 0 play energy1
1 0 play energy1
8 0 play tile4 8
0 0 buy tile4
6 0 end
18 1 play energy1
1 1 play energy1
0 1 play move1
5 1 play energy1
1 1 play energy1
12 1 buy energy2
1 1 end
11 0 play energy1
0 0 play move1
3 0 play energy1
11 0 play tile2 1
1 0 play tile2 2
4 0 slide right
1 0 buy energy1
1 0 end
6 1 play move2
3 1 play move1
0 1 play energy1
5 1 play energy1
7 1 slide up
1 1 slide left
8 1 buy tile4
1 1 end
20 0 play energy1
1 0 play energy1
0 0 play energy1
1 0 play energy1
4 0 play tile2 1
1 0 buy tile4
12 0 end
10 1 play energy1
1 1 play energy1
1 1 play energy1
5 1 play energy1
16 1 buy energy2
0 1 end
15 0 play energy1
1 0 play move1
10 0 play tile4 4
0 0 play tile4 2
5 0 play tile2 5
1 0 slide left
1 0 buy move1
0 0 end
9 1 play energy2
1 1 play move1
9 1 play energy1
7 1 play multiply 3
1 1 slide up
4 1 play tile2 3
0 1 buy tile4
1 1 end
9 0 play energy1
3 0 play energy1
1 0 play energy1
0 0 play energy1
4 0 play move1
16 0 slide left
3 0 buy move2
1 0 end
14 1 play energy1
0 1 play energy1
1 1 play energy2
1 1 play energy1
9 1 play tile4 2
1 1 buy move2
1 1 buy tile4
0 1 end
5 0 play energy1
1 0 play energy1
13 0 play tile4 4
0 0 play tile2 8
1 0 buy tile2
1 0 buy tile2
0 0 end
12 1 play move2
1 1 play energy1
5 1 play energy1
6 1 play tile2 5
1 1 play multiply 4
3 1 slide up
0 1 slide up
1 1 end
8 0 play move1
2 0 play energy1
1 0 play energy1
1 0 play energy1
9 0 play tile4 8
3 0 buy move1
1 0 end
6 1 play energy2
6 1 play energy1
6 1 play tile4 4
0 1 play tile2 5
1 1 buy multiply
5 1 end
5 0 play energy1
1 0 play energy1
8 0 buy move1
1 0 buy move1
4 0 play tile4 6
1 0 play tile2 7
','ex','',1,0,1,0);
INSERT INTO "matches_match" VALUES('9dt8djh4yens','2026-12-25 09:13:24.032204',1,0,10,'88f453fb3de0cfac4a599a096f0b831f',0,1,3,NULL,'2026-12-25 09:13:24.047398','called_off',NULL,'{"id":"9dt8djh4yens","game":"ex","position":{"format":1,"board":[0,0,0,0,0,0,2,0,2],"shop":{"energy1":8,"energy2":8,"energy3":8,"move1":8,"move2":4,"move3":4,"tile2":8,"tile4":6,"tile8":6,"multiply":4,"remove":2,"points40":8,"draw_energy":4,"reduce":2},"turn":0,"energy":0,"moves":0,"players":[{"hand":["energy1","tile2","tile2","energy1","energy1"],"deck":["energy1","energy1","energy1","move1","energy1"],"discard":[],"in_play":[],"score":0},{"hand":["energy1","tile2","tile2","energy1","move1"],"deck":["energy1","energy1","energy1","energy1","energy1"],"discard":[],"in_play":[],"score":0}],"result":null,"seed":"88f453fb3de0cfac4a599a096f0b831f","shuffles":[0,0],"card_points":[0,0],"purchase_points":[0,0]},"clocks":[599991,600000],"lapses_at":1798190292422,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"open_scores":false,"hints":false,"version":1,"revision":3,"running_since":1798189992437,"acted":[false,false],"turns":[0,0],"recent":[],"result":[null,"called_off"],"blamed":1,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','9 1 call off
','ex','',0,0,0,0);
INSERT INTO "matches_match" VALUES('6hni4h5mf5fb','2026-12-25 09:13:25.720213',0,0,30,'221d28db6847a60722ed79510b1e6a46',0,2,4,1798191794117,NULL,'',NULL,'{"id":"6hni4h5mf5fb","game":"ex","position":{"format":1,"board":[0,0,0,0,0,0,2,0,2],"shop":{"energy1":8,"energy2":8,"energy3":8,"move1":8,"move2":4,"move_energy":4,"all_rounder":4,"tile2":8,"tile4":6,"swap":4,"remove":2,"points40":8,"draw1":4,"draw2":4},"turn":0,"energy":0,"moves":0,"players":[{"hand":["energy1","energy1","move1","energy1","energy1"],"deck":[],"discard":["energy1","tile2","energy1","tile2","energy1"],"in_play":[],"score":0},{"hand":["energy1","tile2","tile2","move1","energy1"],"deck":[],"discard":["energy1","energy1","energy1","energy1","energy1"],"in_play":[],"score":0}],"result":null,"seed":"221d28db6847a60722ed79510b1e6a46","shuffles":[0,0],"card_points":[0,0],"purchase_points":[0,0]},"clocks":[1800000,1799997],"lapses_at":1798190039110,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"open_scores":false,"hints":false,"version":2,"revision":4,"running_since":1798189994117,"acted":[true,true],"turns":[1,1],"recent":[[1,[0,0,0,0,0,0,2,0,2],"end"]],"result":null,"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 end
3 1 end
','ex','',0,0,0,0);
INSERT INTO "matches_match" VALUES('ysxu9uq7fzti','2026-12-25 09:13:27.076355',0,0,10,'6f9bb3398659653d257f6dd3eda552c2',0,2,4,1798190592421,NULL,'',NULL,'{"id":"ysxu9uq7fzti","game":"versus","position":{"seed":"6f9bb3398659653d257f6dd3eda552c2","board":[0,2,0,4,2,0,0,0,0,0,0,0,0,0,0,0],"turn":0,"scores":[0,4],"slides_made":2,"result":null,"format":1},"clocks":[600000,600000],"lapses_at":1798190037421,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"open_scores":false,"hints":false,"version":2,"revision":4,"running_since":1798189992421,"acted":[true,true],"turns":[1,1],"recent":[[1,[0,2,0,2,0,0,0,0,0,0,0,2,0,0,0,0],"slide up"]],"result":null,"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 slide up
0 1 slide up
','versus','',0,0,0,0);
INSERT INTO "matches_match" VALUES('vystdmrdhx5b','2026-12-25 09:13:27.098853',1,0,0,'8d5997010188f17920d25240892f9b1d',0,10,0,1798276392421,NULL,'',NULL,'{"id": "vystdmrdhx5b", "game": "ex", "position": {"format": 1, "board": [4, 0, 0, 0, 0, 0, 0, 0, 0], "shop": {"energy1": 8, "energy2": 8, "energy3": 8, "move1": 8, "move2": 4, "tile2": 8, "tile4": 5, "multiply": 4, "swap": 4, "points40": 8, "draw1": 4, "draw_energy": 4, "reduce": 2, "win": 1}, "turn": 1, "energy": 3, "moves": 0, "players": [{"hand": ["energy1", "tile2", "energy1", "energy1", "energy1"], "deck": [], "discard": ["tile4", "energy1", "energy1", "energy1", "move1", "tile2"], "in_play": [], "score": 4}, {"hand": ["energy1", "energy1"], "deck": ["tile2", "energy1", "tile2", "energy1", "move1"], "discard": [], "in_play": ["energy1", "energy1", "energy1"], "score": 0}], "result": null, "seed": "8d5997010188f17920d25240892f9b1d", "shuffles": [0, 0], "card_points": [0, 0], "purchase_points": [0, 0]}, "clocks": [600000, 600000], "lapses_at": 1798276392421, "away_since": [null, 1798189992421], "bot": "hard", "bot_seat": 0, "has_clock": false, "open_scores": true, "hints": true, "version": 10, "revision": 0, "running_since": null, "acted": [false, false], "turns": [1, 0], "recent": [[0, [2, 0, 0, 2, 0, 0, 0, 0, 0], "play energy1"], [0, [2, 0, 0, 2, 0, 0, 0, 0, 0], "play energy1"], [0, [2, 0, 0, 2, 0, 0, 0, 0, 0], "play energy1"], [0, [2, 0, 0, 2, 0, 0, 0, 0, 0], "play move1"], [0, [2, 0, 0, 2, 0, 0, 0, 0, 0], "slide up"], [0, [4, 0, 0, 0, 0, 0, 0, 0, 0], "buy tile4"], [0, [4, 0, 0, 0, 0, 0, 0, 0, 0], "end"], [1, [4, 0, 0, 0, 0, 0, 0, 0, 0], "play energy1"], [1, [4, 0, 0, 0, 0, 0, 0, 0, 0], "play energy1"], [1, [4, 0, 0, 0, 0, 0, 0, 0, 0], "play energy1"]], "result": null, "blamed": null, "rematch_by": null, "rematch_declined_by": null, "rematch": "", "player_changes": 0, "format": 2}','0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play move1
0 0 slide up
0 0 buy tile4
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play energy1
','ex','',1,10,1,0);
INSERT INTO "matches_match" VALUES('6exh8pa2tjns','2026-12-25 09:13:27.106172',1,0,0,'a893c2db349822da2c1199ee80b833a0',0,0,0,1798276392421,NULL,'',NULL,'{"id": "6exh8pa2tjns", "game": "versus", "position": {"seed": "a893c2db349822da2c1199ee80b833a0", "board": [0, 0, 2, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0], "turn": 0, "scores": [0, 0], "slides_made": 0, "result": null, "format": 1}, "clocks": [600000, 600000], "lapses_at": 1798276392421, "away_since": [1798189992421, null], "bot": "medium", "bot_seat": 1, "has_clock": false, "open_scores": false, "hints": false, "version": 0, "revision": 0, "running_since": null, "acted": [false, false], "turns": [0, 0], "recent": [], "result": null, "blamed": null, "rematch_by": null, "rematch_declined_by": null, "rematch": "", "player_changes": 0, "format": 2}','','versus','',0,0,0,0);
CREATE TABLE "matches_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "bot" varchar(6) NOT NULL, "engaged" bool NOT NULL, "opened" bool NOT NULL, "ended_at" datetime NULL, "outcome" varchar(10) NOT NULL, "score" integer unsigned NULL CHECK ("score" >= 0), "match_id" varchar(12) NOT NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "rematch_offered" bool NOT NULL, CONSTRAINT "one_player_a_seat" UNIQUE ("match_id", "number"));
INSERT INTO "matches_seat" VALUES(1,0,'',0,0,'2026-12-25 09:12:54.598732','lost',512,'i52ratsaw4xs',1,0);
INSERT INTO "matches_seat" VALUES(2,1,'',0,0,'2026-12-25 09:12:54.598732','won',596,'i52ratsaw4xs',2,0);
INSERT INTO "matches_seat" VALUES(3,0,'',0,0,'2026-12-25 09:12:55.988559','lost',404,'52eute8mktef',1,0);
INSERT INTO "matches_seat" VALUES(4,1,'easy',0,0,'2026-12-25 09:12:55.988559','won',632,'52eute8mktef',NULL,0);
INSERT INTO "matches_seat" VALUES(5,0,'',0,0,'2026-12-25 09:12:57.243118','lost',78,'wmrctd59p8uf',1,0);
INSERT INTO "matches_seat" VALUES(6,1,'',0,0,'2026-12-25 09:12:57.243118','won',184,'wmrctd59p8uf',2,0);
INSERT INTO "matches_seat" VALUES(7,0,'',0,0,'2026-12-25 09:12:57.864041','lost',52,'scext94wyyy3',1,0);
INSERT INTO "matches_seat" VALUES(8,1,'easy',0,0,'2026-12-25 09:12:57.864041','won',104,'scext94wyyy3',NULL,0);
INSERT INTO "matches_seat" VALUES(9,0,'',0,0,'2026-12-25 09:13:24.047398','called_off',NULL,'9dt8djh4yens',1,0);
INSERT INTO "matches_seat" VALUES(10,1,'',0,0,'2026-12-25 09:13:24.047398','called_off',NULL,'9dt8djh4yens',2,0);
INSERT INTO "matches_seat" VALUES(11,0,'',1,0,NULL,'',NULL,'6hni4h5mf5fb',1,0);
INSERT INTO "matches_seat" VALUES(12,1,'',1,0,NULL,'',NULL,'6hni4h5mf5fb',2,0);
INSERT INTO "matches_seat" VALUES(13,0,'',1,0,NULL,'',NULL,'ysxu9uq7fzti',3,0);
INSERT INTO "matches_seat" VALUES(14,1,'',1,0,NULL,'',NULL,'ysxu9uq7fzti',5,0);
INSERT INTO "matches_seat" VALUES(15,1,'',0,0,NULL,'',NULL,'vystdmrdhx5b',2,0);
INSERT INTO "matches_seat" VALUES(16,0,'hard',0,0,NULL,'',NULL,'vystdmrdhx5b',NULL,0);
INSERT INTO "matches_seat" VALUES(17,0,'',0,0,NULL,'',NULL,'6exh8pa2tjns',2,0);
INSERT INTO "matches_seat" VALUES(18,1,'medium',0,0,NULL,'',NULL,'6exh8pa2tjns',NULL,0);
CREATE TABLE "matches_server" ("id" varchar(32) NOT NULL PRIMARY KEY, "seen_at" bigint NOT NULL);
INSERT INTO "matches_server" VALUES('279268968aff06498e8f1deec8cc6898',1798189992032);
CREATE TABLE "races_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "place" smallint unsigned NULL CHECK ("place" >= 0), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "largest_tile" integer unsigned NOT NULL CHECK ("largest_tile" >= 0), "run_id" bigint NULL UNIQUE REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "race_id" bigint NOT NULL REFERENCES "races_race" ("id") DEFERRABLE INITIALLY DEFERRED, "racer_id" bigint NOT NULL REFERENCES "races_racer" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "races_entry" VALUES(1,2,84,16,20,1,1);
INSERT INTO "races_entry" VALUES(2,1,6476,512,21,1,2);
INSERT INTO "races_entry" VALUES(3,3,0,2,22,1,3);
INSERT INTO "races_entry" VALUES(4,NULL,0,0,23,2,1);
INSERT INTO "races_entry" VALUES(5,NULL,0,0,24,2,2);
INSERT INTO "races_entry" VALUES(6,NULL,0,0,25,2,3);
CREATE TABLE "races_race" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "minutes" smallint unsigned NOT NULL CHECK ("minutes" >= 0), "seed" varchar(64) NOT NULL, "phase" varchar(10) NOT NULL, "deadline" bigint NULL, "ended_at" datetime NULL, "series_id" bigint NOT NULL REFERENCES "races_series" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "races_race" VALUES(1,1,4,10,'e113df7cb97fda6d69bb8d39aab19979','over',NULL,'2026-12-25 09:13:27.299425',1);
INSERT INTO "races_race" VALUES(2,2,4,10,'6e2a0e1c5206acd9515c896b9f6c3b33','running',1798190594421,NULL,1);
CREATE TABLE "races_racer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(40) NOT NULL, "status" varchar(8) NOT NULL, "player_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "series_id" bigint NOT NULL REFERENCES "races_series" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "races_racer" VALUES(1,'Zoë','in',6,1);
INSERT INTO "races_racer" VALUES(2,'=1+1','in',7,1);
INSERT INTO "races_racer" VALUES(3,'Zoë (2)','in',3,1);
CREATE TABLE "races_series" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(12) NOT NULL UNIQUE, "code" varchar(6) NOT NULL UNIQUE, "is_open" bool NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "host_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "races_series" VALUES(1,'xh99tjhj3kjr','3XPRHY',1,9,1);
CREATE TABLE "ratings_rating" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "game" varchar(16) NOT NULL, "mu" real NOT NULL, "sigma" real NOT NULL, "shown" integer NOT NULL, "matches" integer unsigned NOT NULL CHECK ("matches" >= 0));
INSERT INTO "ratings_rating" VALUES(1,1,'versus',1.42089449916769740411e+03,2.42086535321860310434e+02,1421,1);
INSERT INTO "ratings_rating" VALUES(2,2,'versus',1.57910550083230259588e+03,2.42086535321860310434e+02,1579,1);
INSERT INTO "ratings_rating" VALUES(3,1,'ex',1.42089449916769740411e+03,2.42086535321860310434e+02,1421,1);
INSERT INTO "ratings_rating" VALUES(4,2,'ex',1.57910550083230259588e+03,2.42086535321860310434e+02,1579,1);
CREATE TABLE "ratings_ratingchange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "before" integer NOT NULL, "after" integer NOT NULL, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "created_at" datetime NOT NULL, "match_id" varchar(12) NOT NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "game" varchar(16) NOT NULL, CONSTRAINT "rated_once" UNIQUE ("match_id", "player_id"));
INSERT INTO "ratings_ratingchange" VALUES(1,1500,1421,1,'2026-12-25 09:12:54.609186','i52ratsaw4xs',1,'versus');
INSERT INTO "ratings_ratingchange" VALUES(2,1500,1579,1,'2026-12-25 09:12:54.610020','i52ratsaw4xs',2,'versus');
INSERT INTO "ratings_ratingchange" VALUES(3,1500,1421,1,'2026-12-25 09:12:57.267481','wmrctd59p8uf',1,'ex');
INSERT INTO "ratings_ratingchange" VALUES(4,1500,1579,1,'2026-12-25 09:12:57.268312','wmrctd59p8uf',2,'ex');
CREATE TABLE "records_band" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "floor" integer unsigned NOT NULL CHECK ("floor" >= 0), "entries" integer NOT NULL, "ranking" varchar(24) NOT NULL);
INSERT INTO "records_band" VALUES(1,0,2,'daily/2026-12-24');
INSERT INTO "records_band" VALUES(2,0,2,'daily/2026-12-25');
INSERT INTO "records_band" VALUES(3,3200,1,'classic/');
INSERT INTO "records_band" VALUES(4,3200,1,'classic/2026-12-21');
INSERT INTO "records_band" VALUES(5,1408,1,'rating/versus');
INSERT INTO "records_band" VALUES(6,1568,1,'rating/versus');
INSERT INTO "records_band" VALUES(7,1408,1,'rating/ex');
INSERT INTO "records_band" VALUES(8,1568,1,'rating/ex');
CREATE TABLE "records_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "value" integer unsigned NOT NULL CHECK ("value" >= 0), "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" bigint NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "ranking" varchar(24) NOT NULL);
INSERT INTO "records_entry" VALUES(1,0,1,NULL,'daily/2026-12-24');
INSERT INTO "records_entry" VALUES(2,0,2,NULL,'daily/2026-12-24');
INSERT INTO "records_entry" VALUES(3,0,1,NULL,'daily/2026-12-25');
INSERT INTO "records_entry" VALUES(4,0,2,NULL,'daily/2026-12-25');
INSERT INTO "records_entry" VALUES(5,3204,1,16,'classic/');
INSERT INTO "records_entry" VALUES(6,3204,1,16,'classic/2026-12-21');
INSERT INTO "records_entry" VALUES(7,1421,1,NULL,'rating/versus');
INSERT INTO "records_entry" VALUES(8,1579,2,NULL,'rating/versus');
INSERT INTO "records_entry" VALUES(9,1421,1,NULL,'rating/ex');
INSERT INTO "records_entry" VALUES(10,1579,2,NULL,'rating/ex');
CREATE TABLE "records_matchcheckpoint" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "match_id" varchar(12) NOT NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "position" text NOT NULL CHECK ((JSON_VALID("position") OR "position" IS NULL)), "clocks" text NOT NULL CHECK ((JSON_VALID("clocks") OR "clocks" IS NULL)), "scores" text NOT NULL CHECK ((JSON_VALID("scores") OR "scores" IS NULL)), "actions" text NOT NULL);
CREATE TABLE "records_matchreview" ("status" varchar(7) NOT NULL, "requested_at" datetime NOT NULL, "claim" varchar(32) NOT NULL, "claimed_until" datetime NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "chunks" smallint unsigned NOT NULL CHECK ("chunks" >= 0), "chunks_done" smallint unsigned NOT NULL CHECK ("chunks_done" >= 0), "seat_id" bigint NOT NULL PRIMARY KEY REFERENCES "matches_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)));
INSERT INTO "records_matchreview" VALUES('done','2026-12-25 09:12:57.884776','1abe163f7caf02d2e9d1aadd201de4d7','2026-12-25 09:13:29.015291',0,8,8,1,'{"format": 1, "verdicts": [[1, 0, 0.7873050719281355, null], [2, 1, 0.8180457947046018, null], [3, 2, 0.7276753868056607, null], [4, 3, 0.7321244106819575, null], [5, 4, 0.7157119005098881, null], [6, 5, 0.7285609021535593, null], [7, 6, 0.7040154180991869, null], [8, 7, 0.5737248997011712, null], [9, 8, 0.6896222797239149, null], [10, 9, 0.6172575086103693, null], [11, 10, 0.6131596539284081, {"board": [4, 2, 4, 0, 2, 8, 0, 0, 2, 4, 0, 0, 4, 0, 0, 4], "lead": 8, "made": ["slide down"], "better": ["slide left"], "better_chance": 0.831962352895453, "reason": ["left_merge", {"points": 16, "instead": 4}], "details": {}}], [12, 11, 0.5889135669469076, null], [13, 12, 0.4788452289658554, {"board": [0, 0, 0, 2, 2, 2, 0, 0, 4, 8, 0, 0, 8, 4, 4, 4], "lead": 4, "made": ["slide right"], "better": ["slide up"], "better_chance": 0.6520158632014869, "reason": ["left_merge", {"points": 24, "instead": 5}], "details": {}}], [14, 13, 0.35939381457066055, null], [15, 14, 0.16851219657196997, {"board": [0, 8, 2, 2, 0, 0, 8, 4, 0, 0, 2, 16, 0, 0, 0, 0], "lead": -8, "made": ["slide right"], "better": ["slide down"], "better_chance": 0.3655008937390659, "reason": ["left_merge", {"points": 24, "instead": 4}], "details": {}}], [16, 15, 0.22059379691173986, null], [17, 16, 0.19929305385043972, null], [18, 17, 0.21137569977422266, null], [19, 18, 0.213949910873263, null], [20, 19, 0.18832913518961159, null], [21, 20, 0.18975493681330363, null], [22, 21, 0.19060329522116315, null], [23, 22, 0.15510943375388184, null], [24, 23, 0.1522555301681906, null], [25, 24, 0.16898721900510844, null], [26, 25, 0.1379176873192982, null], [27, 26, 0.17970376110680442, null], [28, 27, 0.14606841790963565, null], [29, 28, 0.1852502287441378, null], [30, 29, 0.1630257413080335, null], [31, 30, 0.24040621559895944, null], [32, 31, 0.2059763404385223, null], [33, 32, 0.23792036154107332, null], [34, 33, 0.2714965989033298, null], [35, 34, 0.17538479139082638, null], [36, 35, 0.613418566128832, null], [37, 36, 0.06714574478689068, {"board": [8, 4, 8, 2, 4, 16, 4, 4, 2, 8, 16, 16, 2, 0, 0, 0], "lead": -36, "made": ["slide down"], "better": ["slide right"], "better_chance": 0.6104474968406132, "reason": ["missed_points", {"points": 36}], "details": {}}], [38, 37, 0.059789715315964664, null], [39, 38, 0.06692692776303678, null], [40, 39, 0.055562913452871676, null], [41, 40, 0.057621035655693945, null], [42, 41, 0.04010873965756323, null], [43, 42, 0.023333295709789603, null], [44, 43, 0.023010327118291096, null], [45, 44, 0.023759245537111093, null], [46, 45, 0.023563411599011874, null], [47, 46, 0.02416210503692304, null], [48, 47, 0.023485999224238663, null], [49, 48, 0.024543646958150745, null], [50, 49, 0.02370317012812717, null], [51, 50, 0.024905474176904373, null], [52, 51, 0.03497802424809704, null], [53, 52, 0.05306099250407651, null], [54, 53, 0.0288380523239532, null], [55, 54, 0.09436289664655845, null], [56, 55, 0.07483232042553112, null], [57, 56, 0.03289487177196512, null], [58, 57, 0.027221160863762695, null], [59, 58, 0.026182737760413074, null], [60, 59, 0.024623934702706185, null], [61, 60, 0.026465284171483125, null], [62, 61, 0.024780748657340923, null], [63, 62, 0.026735074117778923, null], [64, 63, 0.07225647684814507, null], [65, 64, 0.08847411564810817, null], [66, 65, 0.07350403490518054, null], [67, 66, 0.08782085378149714, null], [68, 67, 0.07198434996189573, null], [69, 68, 0.08193872605405762, null], [70, 69, 0.06387828015783481, null], [71, 70, 0.0750753506416697, null], [72, 71, 0.061742823236320854, null], [73, 72, 0.06711385099701363, null], [74, 73, 0.4513297812815582, null], [75, 74, 0.4821441615578146, null], [76, 75, 0.45351837808162465, null], [77, 76, 0.460719846690727, null], [78, 77, 0.41059916008400565, null], [79, 78, 0.4402122213943332, null], [80, 79, 0.3828188155224118, null], [81, 80, 0.4573136475064924, null], [82, 81, 0.41540379740785804, null], [83, 82, 0.4493282456966755, null], [84, 83, 0.41164393105392805, null], [85, 84, 0.34371078142520745, {"board": [8, 0, 2, 0, 2, 16, 2, 0, 16, 128, 8, 0, 2, 16, 0, 0], "lead": -16, "made": ["slide up"], "better": ["slide down"], "better_chance": 0.486490408575151, "reason": ["left_merge", {"points": 32, "instead": 0}], "details": {}}], [86, 85, 0.3080715877745731, null], [87, 86, 0.3475645870032292, null], [88, 87, 0.31446616709735586, null], [89, 88, 0.3142466888647162, null], [90, 89, 0.2708653305341324, null], [91, 90, 0.3090723711841949, null], [92, 91, 0.24722330239367896, null], [93, 92, 0.2708707454292484, null], [94, 93, 0.3105706777513805, null], [95, 94, 0.33045894692568983, null], [96, 95, 0.2760456336651361, null], [97, 96, 0.31684838778900876, null], [98, 97, 0.2567017770500659, null], [99, 98, 0.3124820612454755, null], [100, 99, 0.2655829239214875, null], [101, 100, 0.27196465140952475, null], [102, 101, 0.22075864461763073, null], [103, 102, 0.2306897534218457, null], [104, 103, 0.20026245453527858, null], [105, 104, 0.21158746892771366, null], [106, 105, 0.2394380120868287, null], [107, 106, 0.2728873546123901, null], [108, 107, 0.23251581577499414, null], [109, 108, 0.13486608093565122, null], [110, 109, 0.06822826027448059, null], [111, 110, 0.11145291949785939, null], [112, 111, 0.0940973033456638, null], [113, 112, 0.03978746389587085, null], [114, 113, 0.037420263430726464, null], [115, 114, 0.03104433727390731, null], [116, 115, 0.027252984489687493, null]]}');
INSERT INTO "records_matchreview" VALUES('done','2026-12-25 09:12:57.893596','bd054a0b1c47de655e59915a57384b6b','2026-12-25 09:13:31.997049',0,2,2,5,'{"format": 1, "verdicts": [[1, 0, 0.24506015666734418, {"board": [2, 0, 0, 2, 0, 0, 0, 0, 0], "lead": 0, "made": ["play energy1", "play energy1", "play energy1", "play move1", "slide up", "buy tile4", "end"], "better": ["play energy1", "play energy1", "play energy1", "play move1", "slide up", "buy move2", "end"], "better_chance": 0.33139341198029326, "reason": ["more_moves", {"bought": "tile4", "better": "move2"}], "details": {"hand": ["energy1", "energy1", "tile2", "energy1", "move1"], "drawn": [], "shop": [["energy1", 8], ["energy2", 8], ["energy3", 8], ["move1", 8], ["move2", 4], ["tile2", 8], ["tile4", 6], ["multiply", 4], ["swap", 4], ["points40", 8], ["draw1", 4], ["draw_energy", 4], ["reduce", 2], ["win", 1]], "has_unknown_draw": false}}], [2, 7, 0.7556363768834728, null], [3, 14, 0.15465903333824296, {"board": [4, 0, 0, 0, 0, 0, 0, 0, 0], "lead": 4, "made": ["play energy1", "play energy1", "play energy1", "play energy1", "play tile2 1", "buy tile4", "end"], "better": ["play energy1", "play energy1", "play energy1", "play energy1", "play tile2 1", "buy draw_energy", "end"], "better_chance": 0.2555322150968535, "reason": ["slow_for_win_card", {"bought": "tile4", "better": "draw_energy"}], "details": {"hand": ["energy1", "tile2", "energy1", "energy1", "energy1"], "drawn": [], "shop": [["energy1", 8], ["energy2", 8], ["energy3", 8], ["move1", 8], ["move2", 4], ["tile2", 8], ["tile4", 5], ["multiply", 4], ["swap", 4], ["points40", 8], ["draw1", 4], ["draw_energy", 3], ["reduce", 2], ["win", 1]], "has_unknown_draw": false}}], [4, 21, 0.6156472921347846, null], [5, 27, 0.18083195041134878, null], [6, 34, 0.5913682716752193, null], [7, 43, 0.1445870554386648, {"board": [8, 4, 0, 0, 0, 0, 2, 0, 0], "lead": -4, "made": ["play energy1", "play move1", "play energy1", "play energy1", "play tile2 3", "slide down", "buy tile2", "end"], "better": ["play energy1", "play move1", "play energy1", "play energy1", "play tile2 3", "slide down", "buy move2", "end"], "better_chance": 0.27449319376885045, "reason": ["more_moves", {"bought": "tile2", "better": "move2"}], "details": {"hand": ["energy1", "move1", "tile2", "energy1", "energy1"], "drawn": [], "shop": [["energy1", 8], ["energy2", 8], ["energy3", 8], ["move1", 8], ["move2", 4], ["tile2", 8], ["tile4", 4], ["multiply", 4], ["swap", 4], ["points40", 8], ["draw1", 3], ["draw_energy", 2], ["reduce", 2], ["win", 1]], "has_unknown_draw": false}}], [8, 51, 0.3883783084113761, null], [9, 56, 0.12261189300384516, {"board": [0, 0, 0, 8, 0, 0, 4, 4, 0], "lead": 0, "made": ["play energy1", "play move1", "play tile4 0", "play tile2 1", "play tile2 2", "slide right", "buy tile2", "end"], "better": ["play energy1", "play move1", "play tile4 8", "play tile2 4", "play tile2 5", "slide right", "buy move1", "end"], "better_chance": 0.21213427442829821, "reason": ["left_merge", {"points": 16, "instead": 0}], "details": {"hand": ["energy1", "tile4", "move1", "tile2", "tile2"], "drawn": [], "shop": [["energy1", 8], ["energy2", 8], ["energy3", 8], ["move1", 8], ["move2", 3], ["tile2", 7], ["tile4", 4], ["multiply", 4], ["swap", 4], ["points40", 8], ["draw1", 3], ["draw_energy", 2], ["reduce", 2], ["win", 1]], "has_unknown_draw": false}}], [10, 64, 0.3219102721767835, null], [11, 74, 0.12022185296075934, null], [12, 82, 0.31794029046818695, null], [13, 89, 0.10538965854420174, null], [14, 96, 0.266662594890414, null], [15, 107, 0.08468143347035255, null], [16, 115, 0.214421694101395, null], [17, 124, 0.1030391424006607, null], [18, 132, 0.28827052964151323, null], [19, 141, 0.0823437321840401, null], [20, 148, 0.18469166895399913, null], [21, 156, 0.09383879231655026, null], [22, 163, 0.2820557250669632, null], [23, 176, 0.05132171588749226, {"board": [2, 8, 0, 8, 32, 0, 4, 16, 0], "lead": -72, "made": ["play energy1", "play draw1", "play move1", "play tile2 2", "play tile2 5", "play tile2 8", "slide up", "buy move1", "end"], "better": ["play energy1", "play draw1", "play move1", "slide right", "buy move1", "end"], "better_chance": 0.18548885254145658, "reason": ["left_lock", {"points": 66}], "details": {"hand": ["tile2", "energy1", "tile2", "tile2", "draw1"], "drawn": ["move1"], "shop": [["energy1", 8], ["energy2", 6], ["energy3", 7], ["move1", 7], ["move2", 1], ["tile2", 5], ["tile4", 0], ["multiply", 4], ["swap", 4], ["points40", 8], ["draw1", 3], ["draw_energy", 0], ["reduce", 2], ["win", 1]], "has_unknown_draw": false}}], [24, 185, 0.0, null]]}');
CREATE TABLE "records_removedscore" ("run_id" bigint NOT NULL PRIMARY KEY REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "removed_at" datetime NOT NULL);
CREATE TABLE "records_replaylink" ("token" varchar(32) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "match_id" varchar(12) NULL UNIQUE REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" bigint NULL UNIQUE REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "a_link_opens_one_game" CHECK ((("run_id" IS NULL OR "match_id" IS NULL) AND 1 = (CASE WHEN "run_id" IS NULL THEN 1 ELSE 0 END + CASE WHEN "match_id" IS NULL THEN 1 ELSE 0 END))));
INSERT INTO "records_replaylink" VALUES('39d78126b617ae7287f0778e5b7d3b8f','2026-12-25 09:12:52.816419',NULL,16);
CREATE TABLE "records_review" ("run_id" bigint NOT NULL PRIMARY KEY REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "status" varchar(7) NOT NULL, "requested_at" datetime NOT NULL, "claim" varchar(32) NOT NULL, "claimed_until" datetime NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "chunks" smallint unsigned NOT NULL CHECK ("chunks" >= 0), "chunks_done" smallint unsigned NOT NULL CHECK ("chunks_done" >= 0), "moves_searched" integer unsigned NOT NULL CHECK ("moves_searched" >= 0), "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)));
INSERT INTO "records_review" VALUES(16,'done','2026-12-25 09:12:57.875692','43aae3234ed8f6ee759e3272ef501390','2026-12-25 09:13:33.743678',0,3,3,259,'{"format": 2, "moments": [{"moves_made": 141, "cells": [16, 8, 0, 0, 4, 64, 64, 2, 8, 128, 4, 4, 2, 8, 2, 2], "played": "right", "better": "up", "loss": 123196.0732512282, "reason": null}, {"moves_made": 154, "cells": [0, 4, 0, 0, 0, 2, 8, 2, 0, 0, 256, 32, 0, 32, 2, 8], "played": "up", "better": "left", "loss": 213173.29617771826, "reason": ["away_from_walls", {"tile": 256}]}, {"moves_made": 237, "cells": [2, 64, 0, 2, 256, 16, 0, 0, 4, 128, 2, 32, 2, 8, 8, 2], "played": "right", "better": "up", "loss": 133486.13104335283, "reason": ["away_from_walls", {"tile": 256}]}, {"moves_made": 249, "cells": [0, 8, 0, 0, 4, 64, 2, 0, 8, 256, 4, 128, 8, 4, 64, 2], "played": "right", "better": "up", "loss": 190833.3060477138, "reason": ["blocked_in_row", {"tile": 256}]}, {"moves_made": 258, "cells": [0, 2, 4, 2, 64, 256, 16, 4, 4, 8, 2, 8, 64, 128, 8, 2], "played": "up", "better": "left", "loss": 1608294.0330898864, "reason": ["certain_lock", {}]}]}');
CREATE TABLE "solo_almanac" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "daily_secret" varchar(64) NOT NULL, "stocked_rounds" text NOT NULL CHECK ((JSON_VALID("stocked_rounds") OR "stocked_rounds" IS NULL)), "stock_edition" smallint unsigned NOT NULL CHECK ("stock_edition" >= 0), "last_dealt_day" date NULL);
INSERT INTO "solo_almanac" VALUES(1,'2670dd609085882dc461adf86bcc04d3','[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]',2,NULL);
CREATE TABLE "solo_checkpoint" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "cells" text NOT NULL CHECK ((JSON_VALID("cells") OR "cells" IS NULL)), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "moves_made" integer unsigned NOT NULL CHECK ("moves_made" >= 0), "tally" integer unsigned NOT NULL CHECK ("tally" >= 0), "run_id" bigint NOT NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "solo_checkpoint" VALUES(1,'[2, 256, 2, 2, 2, 0, 16, 4, 64, 32, 2, 0, 8, 8, 16, 0, 0, 4, 0, 4, 0, 0, 0, 0, 2]',2340,200,0,15);
INSERT INTO "solo_checkpoint" VALUES(2,'[8, 2, 4, 8, 2, 2, 4, 32, 512, 4, 0, 2, 16, 256, 2, 0, 0, 0, 0, 4, 0, 0, 0, 0, 2]',6000,400,0,15);
INSERT INTO "solo_checkpoint" VALUES(3,'[8, 2, 4, 32, 2, 0, 0, 64, 4, 4, 0, 0, 4, 128, 8, 0, 0, 0, 1024, 4, 0, 0, 0, 2, 2]',10308,600,0,15);
INSERT INTO "solo_checkpoint" VALUES(4,'[2, 1024, 64, 16, 4, 0, 512, 32, 4, 4, 0, 0, 4, 2, 64, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0]',13884,800,0,15);
INSERT INTO "solo_checkpoint" VALUES(5,'[4, 32, 4, 2, 256, 4, 2, 0, 2, 128, 8, 0, 4, 2, 0, 0]',2632,200,0,16);
INSERT INTO "solo_checkpoint" VALUES(6,'[0, 0, 0, 0, 2, 0, 2, 4, 0, 0, 32, 256, 0, 4, 128, 2]',2644,200,0,21);
INSERT INTO "solo_checkpoint" VALUES(7,'[0, 0, 8, 4, 0, 2, 256, 4, 2, 16, 64, 512, 0, 0, 8, 4]',6148,400,0,21);
CREATE TABLE "solo_dailyopening" ("day" date NOT NULL PRIMARY KEY, "cells" text NOT NULL CHECK ((JSON_VALID("cells") OR "cells" IS NULL)));
INSERT INTO "solo_dailyopening" VALUES('2026-12-23','[0, 0, 8, 0, 0, 32, 32, 2048, 2, 16, 512, 8192, 32, 0, 0, 2]');
INSERT INTO "solo_dailyopening" VALUES('2026-12-24','[0, 0, 0, 32, 2, 0, 32, 0, 0, 32, 0, 0, 2, 0, 0, 16]');
INSERT INTO "solo_dailyopening" VALUES('2026-12-25','[64, 0, 64, 0, 0, 0, 64, 0, 32, 16, 0, 2, 256, 0, 2, 0]');
INSERT INTO "solo_dailyopening" VALUES('2026-12-18','[0, 0, 32, 256, 2, 16, 0, 128, 2, 0, 0, 64, 0, 0, 0, 0]');
CREATE TABLE "solo_pastterms" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "weekday" smallint unsigned NOT NULL CHECK ("weekday" >= 0), "last_day" date NOT NULL, "terms" text NOT NULL CHECK ((JSON_VALID("terms") OR "terms" IS NULL)));
INSERT INTO "solo_pastterms" VALUES(1,0,'2026-12-25','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 20, "two_stars": 4, "three_stars": 7, "opening": [], "first_tiles": []}');
CREATE TABLE "solo_round" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "goal_kind" varchar(8) NOT NULL, "goal_tile" integer unsigned NOT NULL CHECK ("goal_tile" >= 0), "goal_count" integer unsigned NOT NULL CHECK ("goal_count" >= 0), "limit" smallint unsigned NOT NULL CHECK ("limit" >= 0), "two_stars" smallint unsigned NOT NULL CHECK ("two_stars" >= 0), "three_stars" smallint unsigned NOT NULL CHECK ("three_stars" >= 0), "opening" text NOT NULL CHECK ((JSON_VALID("opening") OR "opening" IS NULL)), "first_tiles" text NOT NULL CHECK ((JSON_VALID("first_tiles") OR "first_tiles" IS NULL)), "number" smallint unsigned NOT NULL UNIQUE CHECK ("number" >= 0), "name" varchar(40) NOT NULL, "seed" varchar(64) NOT NULL, "solution" text NOT NULL, "idea" varchar(120) NOT NULL);
INSERT INTO "solo_round" VALUES(1,4,'tile',8,0,15,5,10,'[0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2]','[]',1,'First Spark','round-1-1','lud','Equal tiles merge. Two 2s make a 4, and two 4s make an 8.');
INSERT INTO "solo_round" VALUES(2,4,'score',0,24,99,4,7,'[0, 0, 0, 0, 0, 2, 2, 0, 0, 2, 2, 0, 0, 0, 0, 0]','[]',2,'Edited','round-2-1','rrlud','Every merge scores the tile that it makes, so merge what you have merged.');
INSERT INTO "solo_round" VALUES(3,4,'tile',16,0,20,5,9,'[0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 2, 0]','[[1, 2], [8, 2], [1, 2], [3, 2], [2, 4], [11, 2], [1, 2], [2, 2], [7, 2], [2, 2], [3, 2]]',3,'Cornerstone','round-3-1','ddddddlddll','Pick a corner, and keep sliding towards it.');
INSERT INTO "solo_round" VALUES(4,4,'tiles',16,2,30,5,9,'[]','[]',4,'Twins','round-4-1','rluludlldlduudll','Park the first 16 against a wall while you build the second.');
INSERT INTO "solo_round" VALUES(5,4,'tile',64,0,55,14,27,'[0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 16, 8, 4, 2]','[]',5,'Staircase','round-5-2','rdlldllduruuluruuld','The stairs are built. Feed the lowest step and they fall one by one.');
INSERT INTO "solo_round" VALUES(6,4,'tile',128,0,19,4,6,'[0, 32, 2, 2, 64, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 8]','[]',6,'Loose Ends','round-6-174','dldlrddlrdrrl','Nearly all of a 128 is here already. Put each tile beside the next size up.');
INSERT INTO "solo_round" VALUES(7,4,'combo',0,6,19,4,6,'[8, 0, 0, 16, 0, 2, 2, 0, 0, 4, 2, 0, 8, 0, 0, 4]','[]',7,'Double Take','round-7-255','duddllddll','A lone merge wastes a pair. Wait until one slide can take two.');
INSERT INTO "solo_round" VALUES(8,4,'merges',32,2,19,8,10,'[2, 16, 0, 0, 0, 1024, 0, 2, 0, 0, 8, 32, 0, 0, 32, 32]','[]',8,'The Boulder','round-8-570','dldlrdlrd','The 1024 will never merge. Work round it, and find the odd 32 a partner.');
INSERT INTO "solo_round" VALUES(9,4,'tiles',64,2,17,4,7,'[0, 0, 32, 0, 32, 0, 16, 0, 0, 32, 4, 2, 0, 0, 2, 0]','[]',9,'Bookends','round-9-1435','dlururrdll','Three 32s make one 64 and a half. Keep the spare one near the 16.');
INSERT INTO "solo_round" VALUES(10,4,'score',0,700,22,6,8,'[0, 128, 32, 16, 256, 0, 0, 0, 64, 0, 8, 0, 0, 0, 16, 4]','[]',10,'Avalanche','round-10-129','ulruururlurull','Small merges won’t get you there. Line the tiles up by size and start one fall.');
INSERT INTO "solo_round" VALUES(11,4,'tile',256,0,22,5,9,'[32, 0, 2, 64, 0, 0, 0, 0, 2, 0, 2, 0, 16, 0, 0, 128]','[]',11,'Four Corners','round-11-119','duudrrdrdluld','Bring the four corners together, with the 16 where new tiles can reach it.');
INSERT INTO "solo_round" VALUES(12,4,'tiles',64,3,35,12,18,'[8, 64, 64, 0, 16, 0, 0, 0, 0, 0, 32, 0, 0, 4, 0, 0]','[]',12,'Good Fences','round-12-103','dudrlruldurrd','The two 64s want to merge. Keep them apart until the third is built.');
INSERT INTO "solo_round" VALUES(13,4,'merges',32,3,43,9,17,'[0, 32, 2048, 0, 0, 512, 0, 0, 16, 0, 32, 8192, 32, 8, 2, 32]','[]',13,'Rock Garden','round-13-205','udurdrududrudrurdrudrrul','Three boulders leave little room. Push them to one wall and keep them there.');
INSERT INTO "solo_round" VALUES(14,4,'combo',0,20,62,6,11,'[0, 4, 2, 0, 4, 0, 0, 8, 16, 0, 0, 8, 0, 2, 16, 0]','[]',14,'Drumroll','round-14-106','lulrlduldudlululuulrllddlduludduluuldlddld','Every two pairs are one beat. Let the 2s pile up, but keep room to move.');
INSERT INTO "solo_round" VALUES(15,4,'score',0,1000,58,33,45,'[32, 4, 2, 128, 0, 0, 256, 2, 4, 2, 4, 8, 16, 8, 64, 128]','[]',15,'Dig Out','round-15-200','lululdrdrudl','Make room first. The 128s pay most, but not enough without the 64.');
INSERT INTO "solo_round" VALUES(16,5,'tile',512,0,22,4,8,'[2, 0, 0, 0, 2, 0, 64, 0, 256, 0, 0, 0, 128, 0, 0, 0, 16, 0, 32, 0, 8, 0, 0, 0, 4]','[]',16,'Crossed Paths','round-16-113','ruudrdrrruldrd','The large tiles are close together. Don’t scatter them while you build a 16.');
INSERT INTO "solo_round" VALUES(17,5,'tiles',128,3,46,12,23,'[0, 0, 0, 0, 0, 32, 0, 16, 4, 0, 0, 0, 0, 64, 0, 0, 0, 0, 0, 0, 0, 0, 128, 128, 2]','[]',17,'Keep Your Distance','round-17-103','ulrdluluudrruruld','One slide sideways ruins the 128s. Part them before you do anything else.');
INSERT INTO "solo_round" VALUES(18,5,'combo',0,12,34,3,6,'[0, 0, 8, 0, 0, 0, 4, 0, 4, 0, 2, 0, 8, 0, 16, 0, 2, 0, 2, 0, 0, 0, 2, 0, 0]','[]',18,'Diamond','round-18-137','lrdrdlldlurldururuuruul','The 2s can make a combo, then the 4s that they make, then the 8s.');
INSERT INTO "solo_round" VALUES(19,5,'merges',128,2,24,7,10,'[0, 0, 0, 128, 0, 32, 16, 2, 4, 128, 0, 0, 4096, 0, 0, 0, 0, 0, 0, 64, 0, 0, 0, 128, 0]','[]',19,'The Well','round-19-101','rdudururrrdldl','The 4096 is only in the way. Pair two 128s, and build a partner for the third.');
INSERT INTO "solo_round" VALUES(20,5,'score',0,2000,28,7,10,'[0, 0, 64, 0, 0, 0, 0, 32, 0, 0, 8, 2, 8, 2, 128, 0, 0, 256, 0, 0, 0, 0, 512, 0, 0]','[]',20,'Crossroads','round-20-102','rrururruduruuud','Only a 1024 pays enough. Keep the 512 and the 256 side by side.');
INSERT INTO "solo_round" VALUES(21,5,'tiles',64,4,34,8,17,'[64, 16, 0, 0, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64, 2, 8, 0, 32]','[]',21,'Four Posts','round-21-131','llrlruuuuldl','Three posts stand, and the fourth is a 32. No two may ever meet.');
INSERT INTO "solo_round" VALUES(22,5,'tile',1024,0,35,7,11,'[0, 0, 0, 0, 0, 0, 16, 4, 128, 0, 0, 32, 0, 64, 0, 0, 512, 256, 2, 0, 0, 0, 0, 0, 0]','[]',22,'The Coiled Snake','round-22-137','rdlrdllldddlldllrdl','The chain is wound in a ring. Move it to a wall without breaking it.');
INSERT INTO "solo_round" VALUES(23,5,'merges',512,1,32,6,10,'[0, 2, 0, 64, 0, 0, 256, 0, 32, 0, 0, 128, 0, 16, 0, 0, 2, 0, 2, 0, 0, 512, 0, 2, 0]','[]',23,'The Ladder','round-23-112','dulludlddllldlluurdrdl','The 512 needs a twin. Climb to it rung by rung, starting from the 16.');
INSERT INTO "solo_round" VALUES(24,5,'combo',0,16,32,3,6,'[8, 4, 2, 16, 2, 4, 8, 4, 2, 16, 8, 16, 0, 16, 8, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2]','[]',24,'Full House','round-24-109','ululrdrulurdurrrulrdrlldd','There is one free cell and plenty to merge. Spend it two pairs at a time.');
INSERT INTO "solo_round" VALUES(25,5,'score',0,2500,28,10,14,'[2, 0, 256, 0, 2, 0, 2, 0, 128, 0, 256, 0, 256, 0, 32, 0, 64, 0, 4, 0, 16, 0, 8, 0, 2]','[]',25,'Chessboard','round-25-140','luldllululdld','Three 256s are one short of a 1024. The fourth is lying about in pieces.');
INSERT INTO "solo_round" VALUES(26,5,'merges',256,1,33,10,16,'[0, 0, 0, 0, 0, 16, 64, 0, 0, 0, 4, 0, 0, 0, 8, 0, 128, 32, 256, 0, 2048, 4096, 8192, 16384, 1024]','[]',26,'Bedrock','round-26-250','lrrdrdrddldrdrl','Nothing in the bottom row will merge. Leave it lying and build above it.');
INSERT INTO "solo_round" VALUES(27,5,'tiles',32,5,36,9,19,'[0, 8, 32, 16, 0, 32, 0, 0, 0, 16, 16, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 32, 0, 0, 0]','[]',27,'Five Lanterns','round-27-230','ulddlrlrrddldrul','The 16s and 8s make two more 32s. Light them where they can’t touch another.');
INSERT INTO "solo_round" VALUES(28,5,'score',0,3000,28,4,10,'[512, 128, 0, 0, 0, 512, 512, 64, 0, 0, 0, 2, 256, 2, 0, 0, 0, 2, 32, 8, 0, 0, 0, 16, 4]','[]',28,'The Landslide','round-28-110','urldduruurullluldl','Merge two 512s at once if you like, but the points are in making a fourth.');
INSERT INTO "solo_round" VALUES(29,5,'combo',0,18,64,3,7,'[4, 0, 1024, 0, 0, 0, 0, 2048, 0, 0, 0, 0, 4096, 0, 0, 0, 0, 512, 0, 4, 0, 0, 0, 2, 2]','[]',29,'The Wall','round-29-112','ruurddrudruuuuruuurruurdrrdrurrdrrururduruurrud','Lay the wall flat along one side, and save up pairs in the space that is left.');
INSERT INTO "solo_round" VALUES(30,5,'tile',1024,0,36,9,16,'[256, 4, 8, 8, 32, 64, 4, 2, 8, 64, 32, 2, 4, 8, 0, 128, 4, 128, 2, 0, 2, 4, 4, 256, 16]','[]',30,'The Attic','round-30-133','urruldrulldldd','A 1024 is buried in here. Clear the clutter without parting the large tiles.');
INSERT INTO "solo_round" VALUES(31,5,'tiles',256,3,49,9,23,'[32, 0, 0, 0, 64, 0, 0, 16, 0, 0, 0, 64, 0, 0, 256, 0, 2, 128, 0, 128, 64, 0, 4, 0, 0]','[]',31,'Three Peaks','round-31-115','urlldldrdldrdlurdrl','One peak stands and one is a merge away. Hold them apart for the third.');
INSERT INTO "solo_round" VALUES(32,5,'combo',0,24,70,3,7,'[4, 0, 0, 0, 16, 0, 32, 0, 8, 0, 0, 0, 0, 0, 0, 0, 32, 0, 8, 0, 16, 0, 0, 0, 4]','[]',32,'Mirror Hall','round-32-111','luluudlddluddlrduuruuulrdrudrluluruurrruurulduruulrd','Every tile has a twin. Use the large pairs to make up for missing small ones.');
INSERT INTO "solo_round" VALUES(33,5,'merges',256,2,30,8,13,'[4, 0, 8, 0, 128, 0, 2, 0, 32, 0, 4, 0, 2, 0, 2, 0, 2, 0, 256, 0, 64, 0, 256, 0, 256]','[]',33,'Odd One Out','round-33-156','rrdrururdrurdd','The first pair is free. Save the third 256 a place at the end of the chain.');
INSERT INTO "solo_round" VALUES(34,5,'score',0,4000,40,12,18,'[8, 512, 64, 128, 4, 4, 0, 0, 0, 2, 2, 0, 0, 0, 2, 1024, 0, 0, 0, 2, 256, 32, 4, 16, 8]','[]',34,'The Moat','round-34-177','dlruurrululldldul','Everything for a 2048 lies round the edge. Sort it before the middle fills.');
INSERT INTO "solo_round" VALUES(35,5,'tile',2048,0,54,6,19,'[0, 0, 512, 1024, 0, 0, 4, 256, 128, 0, 0, 2, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32]','[]',35,'The Long Fuse','round-35-150','rrrurrrudrrrdrurdddddrrudrdrd','The chain ends at a far-off 32. Protect its order while you build the spark.');
INSERT INTO "solo_round" VALUES(36,5,'combo',0,25,90,4,11,'[512, 0, 2, 8, 1024, 0, 0, 4, 0, 0, 0, 0, 4096, 8, 0, 0, 0, 0, 4, 0, 2048, 2, 0, 0, 8192]','[]',36,'Standing Stones','round-36-152','dudrdrrrrdrdddrddlrrdrddrldldrdrdrdldlrdllddrldddddrdrdldlrdld','Herd the five stones into a corner, and the rest of the board is yours.');
INSERT INTO "solo_round" VALUES(37,5,'merges',1024,1,49,11,21,'[256, 2, 0, 64, 512, 0, 2, 0, 0, 0, 16, 0, 0, 0, 0, 0, 32, 0, 0, 0, 128, 0, 0, 0, 1024]','[]',37,'Four Winds','round-37-121','ddrrdrrrururruuruururrdrurdd','The chain is blown to the corners. Fetch the largest tiles first.');
INSERT INTO "solo_round" VALUES(38,5,'tiles',128,5,67,14,39,'[0, 0, 128, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 2, 32, 0, 64, 16, 0, 128, 0, 0, 128, 0, 0]','[]',38,'Constellation','round-38-179','rrldrldrrddddluudrldluuurd','Five 128s, and no two may meet. Keep a small tile between each pair.');
INSERT INTO "solo_round" VALUES(39,5,'score',0,8000,52,15,27,'[4, 4, 2, 2, 2, 2, 0, 8, 0, 4, 2048, 0, 256, 128, 32, 8, 512, 2, 64, 0, 16, 1024, 4, 8, 16]','[]',39,'The Treasury','round-39-147','ullrurddlurlul','The vault is packed. Free some cells, then thread every large tile in order.');
CREATE TABLE "solo_run" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "mode" varchar(16) NOT NULL, "day" date NULL, "stored_terms" text NOT NULL CHECK ((JSON_VALID("stored_terms") OR "stored_terms" IS NULL)), "seed" varchar(64) NOT NULL, "cells" text NOT NULL CHECK ((JSON_VALID("cells") OR "cells" IS NULL)), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "moves_made" integer unsigned NOT NULL CHECK ("moves_made" >= 0), "tally" integer unsigned NOT NULL CHECK ("tally" >= 0), "largest_tile" integer unsigned NOT NULL CHECK ("largest_tile" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "last_post" varchar(32) NOT NULL, "kept_going" bool NOT NULL, "counts" bool NOT NULL, "ending" varchar(8) NOT NULL, "stars" smallint unsigned NOT NULL CHECK ("stars" >= 0), "started_at" datetime NOT NULL, "finished_at" datetime NULL, "moves" text NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "copied_from" bigint unsigned NULL CHECK ("copied_from" >= 0), "is_set_aside" bool NOT NULL, "moved_at" datetime NULL, "played_ms" bigint unsigned NOT NULL CHECK ("played_ms" >= 0), "deadline" bigint NULL, "scored_at" datetime NULL, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "stored_origin" text NULL CHECK ((JSON_VALID("stored_origin") OR "stored_origin" IS NULL)));
INSERT INTO "solo_run" VALUES(1,'round',NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 8, 4, 0, 0]',20,3,0,8,3,'',0,1,'cleared',3,'2026-12-25 09:12:47.733772','2026-12-25 09:12:47.733772','lud',1,NULL,0,'2026-12-25 09:12:47.733772',0,NULL,'2026-12-25 09:12:47.733772',1,NULL);
INSERT INTO "solo_run" VALUES(2,'round',NULL,'{"format": 1, "side": 4, "goal": {"kind": "score", "tile": 0, "count": 24}, "limit": 99, "two_stars": 4, "three_stars": 7, "opening": [0, 0, 0, 0, 0, 2, 2, 0, 0, 2, 2, 0, 0, 0, 0, 0], "first_tiles": []}','round-2-1','[0, 0, 0, 0, 0, 2, 0, 0, 8, 0, 0, 0, 4, 0, 0, 4]',24,5,0,8,5,'',0,1,'cleared',3,'2026-12-25 09:12:47.762158','2026-12-25 09:12:47.762158','rrlud',1,NULL,0,'2026-12-25 09:12:47.762158',0,NULL,'2026-12-25 09:12:47.762158',2,NULL);
INSERT INTO "solo_run" VALUES(3,'round',NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 16, "count": 0}, "limit": 20, "two_stars": 5, "three_stars": 9, "opening": [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 2, 0], "first_tiles": [[1, 2], [8, 2], [1, 2], [3, 2], [2, 4], [11, 2], [1, 2], [2, 2], [7, 2], [2, 2], [3, 2]]}','round-3-1','[2, 0, 0, 2, 2, 0, 0, 0, 4, 0, 0, 0, 2, 16, 0, 0]',48,11,0,16,11,'',0,1,'cleared',3,'2026-12-25 09:12:47.797879','2026-12-25 09:12:47.797879','ddddddlddll',1,NULL,0,'2026-12-25 09:12:47.797879',0,NULL,'2026-12-25 09:12:47.797879',3,NULL);
INSERT INTO "solo_run" VALUES(4,'round',NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[4, 0, 0, 0, 8, 2, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0]',20,5,0,8,5,'',0,1,'cleared',3,'2026-12-25 09:12:47.831695','2026-12-25 09:12:47.831695','ldrul',3,NULL,0,'2026-12-25 09:12:47.831695',0,NULL,'2026-12-25 09:12:47.831695',1,NULL);
INSERT INTO "solo_run" VALUES(5,'daily','2026-12-23','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 70, "two_stars": 15, "three_stars": 26, "opening": [0, 0, 8, 0, 0, 32, 32, 2048, 2, 16, 512, 8192, 32, 0, 0, 2], "first_tiles": []}','105e4ab63c40733505dda5c2cf03d55782e3e329cbca65a28e047f8cf2df580c','[64, 2, 4, 2, 2, 8, 32, 8, 512, 16, 8, 2048, 2, 8192, 2, 4]',104,15,1,8192,15,'',0,1,'lost',0,'2026-12-23 09:12:47.849762','2026-12-23 09:12:47.849762','ldruldruldruldr',1,NULL,0,'2026-12-23 09:12:47.849762',0,NULL,'2026-12-23 09:12:47.849762',0,NULL);
INSERT INTO "solo_run" VALUES(6,'daily','2026-12-23','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 70, "two_stars": 15, "three_stars": 26, "opening": [0, 0, 8, 0, 0, 32, 32, 2048, 2, 16, 512, 8192, 32, 0, 0, 2], "first_tiles": []}','105e4ab63c40733505dda5c2cf03d55782e3e329cbca65a28e047f8cf2df580c','[64, 2, 4, 2, 2, 8, 32, 8, 512, 16, 8, 2048, 2, 8192, 2, 4]',104,15,1,8192,15,'',0,1,'lost',0,'2026-12-23 09:12:48.472167','2026-12-23 09:12:48.472167','ldruldruldruldr',2,NULL,0,'2026-12-23 09:12:48.472167',0,NULL,'2026-12-23 09:12:48.472167',0,NULL);
INSERT INTO "solo_run" VALUES(7,'daily','2026-12-24','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 19, "two_stars": 4, "three_stars": 7, "opening": [0, 0, 0, 32, 2, 0, 32, 0, 0, 32, 0, 0, 2, 0, 0, 16], "first_tiles": []}','190626746ace30052fc37c16553a49e6a470ac62ea75172c9863b6d17aafe530','[0, 2, 0, 2, 0, 0, 0, 4, 0, 2, 32, 64, 0, 16, 32, 2]',192,19,0,64,19,'',0,1,'lost',0,'2026-12-24 09:12:48.523343','2026-12-24 09:12:48.523343','ldruldruldruldruldr',1,NULL,0,'2026-12-24 09:12:48.523343',0,NULL,'2026-12-24 09:12:48.523343',0,NULL);
INSERT INTO "solo_run" VALUES(8,'daily','2026-12-24','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 19, "two_stars": 4, "three_stars": 7, "opening": [0, 0, 0, 32, 2, 0, 32, 0, 0, 32, 0, 0, 2, 0, 0, 16], "first_tiles": []}','190626746ace30052fc37c16553a49e6a470ac62ea75172c9863b6d17aafe530','[0, 2, 0, 2, 0, 0, 0, 4, 0, 2, 32, 64, 0, 16, 32, 2]',192,19,0,64,19,'',0,1,'lost',0,'2026-12-24 09:12:49.584157','2026-12-24 09:12:49.584157','ldruldruldruldruldr',2,NULL,0,'2026-12-24 09:12:49.584157',0,NULL,'2026-12-24 09:12:49.584157',0,NULL);
INSERT INTO "solo_run" VALUES(9,'daily','2026-12-25','{"format": 1, "side": 4, "goal": {"kind": "score", "tile": 0, "count": 700}, "limit": 30, "two_stars": 7, "three_stars": 13, "opening": [64, 0, 64, 0, 0, 0, 64, 0, 32, 16, 0, 2, 256, 0, 2, 0], "first_tiles": []}','05bdafc0c1c918ae580a1dfdb9c4a4f10f07b809989d746e8fa59e79ea318fd9','[2, 4, 8, 4, 8, 256, 32, 16, 16, 128, 2, 4, 4, 64, 8, 2]',228,26,0,256,26,'',0,1,'lost',0,'2026-12-25 09:12:49.626632','2026-12-25 09:12:49.626632','ldruldruldruldruldruldrudr',1,NULL,0,'2026-12-25 09:12:49.626632',0,NULL,'2026-12-25 09:12:49.626632',0,NULL);
INSERT INTO "solo_run" VALUES(10,'daily','2026-12-25','{"format": 1, "side": 4, "goal": {"kind": "score", "tile": 0, "count": 700}, "limit": 30, "two_stars": 7, "three_stars": 13, "opening": [64, 0, 64, 0, 0, 0, 64, 0, 32, 16, 0, 2, 256, 0, 2, 0], "first_tiles": []}','05bdafc0c1c918ae580a1dfdb9c4a4f10f07b809989d746e8fa59e79ea318fd9','[2, 4, 8, 4, 8, 256, 32, 16, 16, 128, 2, 4, 4, 64, 8, 2]',228,26,0,256,26,'',0,1,'lost',0,'2026-12-25 09:12:50.405288','2026-12-25 09:12:50.405288','ldruldruldruldruldruldrudr',2,NULL,0,'2026-12-25 09:12:50.405288',0,NULL,'2026-12-25 09:12:50.405288',0,NULL);
INSERT INTO "solo_run" VALUES(11,'practice','2026-12-18','{"format": 1, "side": 4, "goal": {"kind": "score", "tile": 0, "count": 700}, "limit": 30, "two_stars": 7, "three_stars": 13, "opening": [0, 0, 32, 256, 2, 16, 0, 128, 2, 0, 0, 64, 0, 0, 0, 0], "first_tiles": []}','b4718186eecf4cd74c74a4b9bda37b6a620f104856221b4604482971cacbc775','[0, 8, 2, 2, 8, 128, 256, 0, 4, 64, 16, 4, 4, 4, 2, 64]',228,30,0,256,30,'',0,0,'lost',0,'2026-12-25 09:12:50.460010','2026-12-25 09:12:50.460010','ldruldruldruldruldruldruldruld',1,NULL,0,'2026-12-25 09:12:50.460010',0,NULL,'2026-12-25 09:12:50.460010',0,NULL);
INSERT INTO "solo_run" VALUES(12,'round_trial',NULL,'{"format": 1, "side": 5, "goal": {"kind": "score", "tile": 0, "count": 2000}, "limit": 28, "two_stars": 7, "three_stars": 10, "opening": [0, 0, 64, 0, 0, 0, 0, 32, 0, 0, 8, 2, 8, 2, 128, 0, 0, 256, 0, 0, 0, 0, 512, 0, 0], "first_tiles": []}','round-20-102','[0, 2, 64, 2, 4, 0, 8, 256, 8, 512, 0, 32, 2, 128, 32, 0, 0, 0, 16, 4, 0, 0, 2, 0, 0]',176,28,0,512,28,'',0,0,'lost',0,'2026-12-25 09:12:50.728791','2026-12-25 09:12:50.728791','ldruldruldruldruldruldruldru',1,NULL,0,'2026-12-25 09:12:50.728791',0,NULL,'2026-12-25 09:12:50.728791',20,NULL);
INSERT INTO "solo_run" VALUES(13,'weekday_trial',NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 25, "two_stars": 4, "three_stars": 7, "opening": [0, 4, 0, 0, 8, 2, 0, 0, 0, 2, 32, 2, 64, 0, 0, 0], "first_tiles": []}','trial','[32, 2, 16, 4, 2, 16, 64, 2, 8, 16, 0, 0, 2, 0, 2, 0]',140,25,0,64,25,'',0,0,'lost',0,'2026-12-25 09:12:50.749427','2026-12-25 09:12:50.749427','ldruldruldruldruldruldrul',1,NULL,0,'2026-12-25 09:12:50.749427',0,NULL,'2026-12-25 09:12:50.749427',0,NULL);
INSERT INTO "solo_run" VALUES(14,'tutorial',NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 4, "count": 0}, "limit": 30, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0], "first_tiles": []}','tutorial','[0, 0, 0, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]',4,1,0,4,1,'',0,0,'cleared',3,'2026-12-25 09:12:52.597483','2026-12-25 09:12:52.597483','l',2,NULL,0,'2026-12-25 09:12:52.597483',0,NULL,'2026-12-25 09:12:52.597483',1,NULL);
INSERT INTO "solo_run" VALUES(15,'easy',NULL,'{"format": 1, "side": 5, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0], "first_tiles": []}','e00dda0a641aeb5bfc3b0628d92de354','[4, 16, 8, 16, 0, 2048, 8, 32, 0, 0, 4, 32, 2, 8, 0, 4, 0, 0, 2, 0, 0, 0, 0, 0, 0]',20516,996,0,2048,996,'',0,1,'',0,'2026-12-25 09:12:52.611743',NULL,'ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrulruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrul',2,NULL,0,'2026-12-25 09:12:52.611743',0,NULL,'2026-12-25 09:12:52.611743',0,NULL);
INSERT INTO "solo_run" VALUES(16,'classic',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0], "first_tiles": []}','35d92de8d144c11a0e25db0c31e91d7e','[64, 2, 4, 2, 4, 256, 16, 4, 64, 8, 2, 8, 2, 128, 8, 2]',3204,259,0,256,259,'',0,1,'over',0,'2026-12-25 09:12:52.703842','2026-12-25 09:12:52.703842','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrulduldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldru',1,NULL,0,'2026-12-25 09:12:52.703842',0,NULL,'2026-12-25 09:12:52.703842',0,NULL);
INSERT INTO "solo_run" VALUES(17,'from_here',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0], "first_tiles": []}','35d92de8d144c11a0e25db0c31e91d7e','[0, 8, 2, 2, 0, 4, 4, 16, 0, 2, 8, 2, 0, 0, 0, 0]',80,20,0,16,0,'',0,0,'',0,'2026-12-25 09:12:52.759756',NULL,'ldruldruldruldruldru',1,NULL,0,NULL,0,NULL,NULL,0,'{"format": 1, "slot": {"mode": "classic", "number": 0, "day": null}, "moves_made": 20, "has_new_tiles": false}');
INSERT INTO "solo_run" VALUES(18,'classic',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 4, 0, 0, 0], "first_tiles": []}','860d2171b5cfc5017fafe8f004318b18','[2, 0, 0, 0, 2, 0, 0, 0, 4, 4, 0, 0, 8, 8, 0, 0]',28,9,0,8,10,'',0,1,'',0,'2026-12-25 09:12:52.784952',NULL,'ldlddldld',1,NULL,1,'2026-12-25 09:12:52.784952',0,NULL,'2026-12-25 09:12:52.784952',0,NULL);
INSERT INTO "solo_run" VALUES(19,'classic',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0], "first_tiles": []}','5a6fba5bc1bdcdb417f94355b539c7e0','[0, 0, 0, 0, 2, 0, 0, 2, 0, 2, 4, 8, 4, 16, 2, 4]',72,19,0,16,21,'',0,0,'',0,'2026-12-25 09:12:52.800553',NULL,'ldruldruldruldruldr',1,NULL,0,'2026-12-25 09:12:52.800553',0,NULL,'2026-12-25 09:12:52.800553',0,NULL);
INSERT INTO "solo_run" VALUES(20,'race',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','e113df7cb97fda6d69bb8d39aab19979','[2, 4, 16, 2, 0, 0, 8, 8, 0, 0, 2, 4, 0, 0, 0, 0]',84,20,0,16,21,'',1,0,'time_up',0,'2026-12-25 09:13:27.214932','2026-12-25 09:13:27.299425','ldruldruldruldruldru',6,NULL,0,'2026-12-25 09:13:27.267678',0,NULL,'2026-12-25 09:13:27.267678',1,NULL);
INSERT INTO "solo_run" VALUES(21,'race',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','e113df7cb97fda6d69bb8d39aab19979','[2, 4, 2, 64, 256, 64, 8, 4, 4, 8, 512, 8, 2, 4, 16, 4]',6476,437,0,512,437,'',1,0,'over',0,'2026-12-25 09:13:27.214932','2026-12-25 09:13:27.249294','ldruldruldruldruldruldruldruldrulduldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrudruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruduldruldruldruldruldruldruldruldruldruldrldruldruldruldruldruldrlruldruldudruldruldruldru',7,NULL,0,'2026-12-25 09:13:27.249294',0,NULL,'2026-12-25 09:13:27.249294',1,NULL);
INSERT INTO "solo_run" VALUES(22,'race',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','e113df7cb97fda6d69bb8d39aab19979','[0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0]',0,0,0,2,1,'',1,0,'time_up',0,'2026-12-25 09:13:27.214932','2026-12-25 09:13:27.299425','',3,NULL,0,NULL,0,NULL,NULL,1,NULL);
INSERT INTO "solo_run" VALUES(23,'race',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','6e2a0e1c5206acd9515c896b9f6c3b33','[0, 0, 4, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 4, 2]',4,3,0,4,3,'',1,0,'',0,'2026-12-25 09:13:27.360117',NULL,'ldr',6,NULL,0,'2026-12-25 09:13:27.378089',0,1798190594421,'2026-12-25 09:13:27.378089',2,NULL);
INSERT INTO "solo_run" VALUES(24,'race',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','6e2a0e1c5206acd9515c896b9f6c3b33','[0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]',0,0,0,2,0,'',1,0,'',0,'2026-12-25 09:13:27.360117',NULL,'',7,NULL,0,NULL,0,1798190594421,NULL,2,NULL);
INSERT INTO "solo_run" VALUES(25,'race',NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','6e2a0e1c5206acd9515c896b9f6c3b33','[0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]',0,0,0,2,0,'',1,0,'',0,'2026-12-25 09:13:27.360117',NULL,'',3,NULL,0,NULL,0,1798190594421,NULL,2,NULL);
CREATE TABLE "solo_weekday" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "goal_kind" varchar(8) NOT NULL, "goal_tile" integer unsigned NOT NULL CHECK ("goal_tile" >= 0), "goal_count" integer unsigned NOT NULL CHECK ("goal_count" >= 0), "limit" smallint unsigned NOT NULL CHECK ("limit" >= 0), "two_stars" smallint unsigned NOT NULL CHECK ("two_stars" >= 0), "three_stars" smallint unsigned NOT NULL CHECK ("three_stars" >= 0), "opening" text NOT NULL CHECK ((JSON_VALID("opening") OR "opening" IS NULL)), "first_tiles" text NOT NULL CHECK ((JSON_VALID("first_tiles") OR "first_tiles" IS NULL)), "number" smallint unsigned NOT NULL UNIQUE CHECK ("number" >= 0));
INSERT INTO "solo_weekday" VALUES(1,4,'tile',128,0,25,4,7,'[]','[]',0);
INSERT INTO "solo_weekday" VALUES(2,4,'score',0,700,36,8,16,'[]','[]',1);
INSERT INTO "solo_weekday" VALUES(3,4,'merges',32,3,70,15,26,'[]','[]',2);
INSERT INTO "solo_weekday" VALUES(4,4,'tile',128,0,19,4,7,'[]','[]',3);
INSERT INTO "solo_weekday" VALUES(5,4,'score',0,700,30,7,13,'[]','[]',4);
INSERT INTO "solo_weekday" VALUES(6,4,'merges',32,3,56,16,26,'[]','[]',5);
INSERT INTO "solo_weekday" VALUES(7,4,'tile',256,0,34,5,11,'[]','[]',6);
CREATE UNIQUE INDEX "django_content_type_app_label_model_76bd3d3b_uniq" ON "django_content_type" ("app_label", "model");
CREATE UNIQUE INDEX "auth_group_permissions_group_id_permission_id_0cd325b0_uniq" ON "auth_group_permissions" ("group_id", "permission_id");
CREATE INDEX "auth_group_permissions_group_id_b120cbf9" ON "auth_group_permissions" ("group_id");
CREATE INDEX "auth_group_permissions_permission_id_84c5c92e" ON "auth_group_permissions" ("permission_id");
CREATE UNIQUE INDEX "auth_permission_content_type_id_codename_01ab375a_uniq" ON "auth_permission" ("content_type_id", "codename");
CREATE INDEX "auth_permission_content_type_id_2f476e4b" ON "auth_permission" ("content_type_id");
CREATE UNIQUE INDEX "accounts_player_groups_player_id_group_id_b414a498_uniq" ON "accounts_player_groups" ("player_id", "group_id");
CREATE INDEX "accounts_player_groups_player_id_88b426f1" ON "accounts_player_groups" ("player_id");
CREATE INDEX "accounts_player_groups_group_id_9a8a809d" ON "accounts_player_groups" ("group_id");
CREATE UNIQUE INDEX "accounts_player_user_permissions_player_id_permission_id_66c3528a_uniq" ON "accounts_player_user_permissions" ("player_id", "permission_id");
CREATE INDEX "accounts_player_user_permissions_player_id_5ead1d1f" ON "accounts_player_user_permissions" ("player_id");
CREATE INDEX "accounts_player_user_permissions_permission_id_8c934299" ON "accounts_player_user_permissions" ("permission_id");
CREATE INDEX "guests_by_last_seen" ON "accounts_player" ("last_seen") WHERE "is_guest";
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
CREATE INDEX "lobby_offer_expires_at_c7e702c8" ON "lobby_offer" ("expires_at");
CREATE INDEX "lobby_offer_match_id_35a95b53" ON "lobby_offer" ("match_id");
CREATE INDEX "public_offers" ON "lobby_offer" ("expires_at") WHERE NOT "private";
CREATE UNIQUE INDEX "one_live_match_a_player" ON "matches_seat" ("player_id") WHERE "engaged";
CREATE INDEX "match_history" ON "matches_seat" ("player_id", "ended_at" DESC);
CREATE INDEX "rematches" ON "matches_seat" ("player_id") WHERE "rematch_offered";
CREATE INDEX "match_deadlines" ON "matches_match" ("deadline") WHERE "deadline" IS NOT NULL;
CREATE INDEX "matches_to_watch" ON "matches_match" ("created_at" DESC) WHERE ("ended_at" IS NULL AND NOT "private");
CREATE UNIQUE INDEX "one_checkpoint_a_move" ON "solo_checkpoint" ("run_id", "moves_made");
CREATE UNIQUE INDEX "one_past_terms_a_day" ON "solo_pastterms" ("weekday", "last_day");
CREATE UNIQUE INDEX "one_daily_attempt" ON "solo_run" ("player_id", "day") WHERE "mode" = 'daily';
CREATE UNIQUE INDEX "one_run_in_progress" ON "solo_run" ("player_id", "mode", "number") WHERE ("day" IS NULL AND "finished_at" IS NULL AND NOT "is_set_aside");
CREATE UNIQUE INDEX "one_dated_run_in_progress" ON "solo_run" ("player_id", "mode", "day") WHERE ("finished_at" IS NULL AND NOT "is_set_aside");
CREATE INDEX "best_runs" ON "solo_run" ("player_id", "mode", "counts", "score");
CREATE INDEX "run_history" ON "solo_run" ("player_id", "finished_at");
CREATE UNIQUE INDEX "one_racer_a_player" ON "races_racer" ("series_id", "player_id");
CREATE INDEX "race_deadlines" ON "races_race" ("deadline");
CREATE INDEX "race_phases" ON "races_race" ("phase");
CREATE UNIQUE INDEX "one_race_a_number" ON "races_race" ("series_id", "number");
CREATE INDEX "races_series_host_id_7a1bfea5" ON "races_series" ("host_id");
CREATE INDEX "races_racer_player_id_ea4fdc8a" ON "races_racer" ("player_id");
CREATE UNIQUE INDEX "one_entry_a_racer" ON "races_entry" ("race_id", "racer_id");
CREATE UNIQUE INDEX "one_entry_a_place" ON "races_entry" ("race_id", "place") WHERE "place" IS NOT NULL;
CREATE INDEX "races_entry_racer_id_d48de394" ON "races_entry" ("racer_id");
CREATE UNIQUE INDEX "one_rating_a_game" ON "ratings_rating" ("player_id", "game");
CREATE INDEX "rating_history" ON "ratings_ratingchange" ("player_id", "id");
CREATE INDEX "pending_reviews" ON "records_review" ("requested_at") WHERE "status" = 'pending';
CREATE UNIQUE INDEX "one_entry_a_ranking" ON "records_entry" ("player_id", "ranking");
CREATE INDEX "records_entry_run_id_29a49e73" ON "records_entry" ("run_id");
CREATE INDEX "best_first" ON "records_entry" ("ranking", "value" DESC, "player_id");
CREATE INDEX "bands_in_order" ON "records_band" ("ranking", "floor");
CREATE UNIQUE INDEX "one_checkpoint_a_version" ON "records_matchcheckpoint" ("match_id", "version");
CREATE INDEX "pending_match_reviews" ON "records_matchreview" ("requested_at") WHERE "status" = 'pending';
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',53);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',37);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',134);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('accounts_player',7);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('lobby_offer',1);
INSERT INTO "sqlite_sequence" VALUES('matches_seat',18);
INSERT INTO "sqlite_sequence" VALUES('solo_almanac',1);
INSERT INTO "sqlite_sequence" VALUES('solo_round',40);
INSERT INTO "sqlite_sequence" VALUES('solo_run',25);
INSERT INTO "sqlite_sequence" VALUES('ratings_rating',4);
INSERT INTO "sqlite_sequence" VALUES('ratings_ratingchange',4);
INSERT INTO "sqlite_sequence" VALUES('records_band',8);
INSERT INTO "sqlite_sequence" VALUES('records_entry',10);
INSERT INTO "sqlite_sequence" VALUES('solo_weekday',14);
INSERT INTO "sqlite_sequence" VALUES('solo_pastterms',1);
INSERT INTO "sqlite_sequence" VALUES('solo_checkpoint',7);
INSERT INTO "sqlite_sequence" VALUES('matches_heartbeat',1);
INSERT INTO "sqlite_sequence" VALUES('races_series',1);
INSERT INTO "sqlite_sequence" VALUES('races_race',2);
INSERT INTO "sqlite_sequence" VALUES('races_racer',3);
INSERT INTO "sqlite_sequence" VALUES('races_entry',6);
COMMIT;
