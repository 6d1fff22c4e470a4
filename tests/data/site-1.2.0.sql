BEGIN TRANSACTION;
CREATE TABLE "accounts_limitreset" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "at" datetime NOT NULL);
INSERT INTO "accounts_limitreset" VALUES(1,'2026-12-21 12:00:00');
CREATE TABLE "accounts_player" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "password" varchar(128) NOT NULL, "last_login" datetime NULL, "is_superuser" bool NOT NULL, "first_name" varchar(150) NOT NULL, "last_name" varchar(150) NOT NULL, "email" varchar(254) NOT NULL, "is_staff" bool NOT NULL, "is_active" bool NOT NULL, "date_joined" datetime NOT NULL, "username" varchar(30) NOT NULL UNIQUE, "name_key" text NOT NULL UNIQUE, "is_guest" bool NOT NULL, "last_seen" date NOT NULL, "session_epoch" integer unsigned NOT NULL CHECK ("session_epoch" >= 0), "language" varchar(35) DEFAULT '' NOT NULL, "other_name_key" text NULL, "language_chosen_at" datetime NULL);
INSERT INTO "accounts_player" VALUES(1,'pbkdf2_sha256$1000000$73616c7420666f7220416461$Xs8zrAYz7kY1nfn7I/b46uYYCVFcO8PBMrsO4gcpzSk=',NULL,1,'','','',1,1,'2026-11-11 12:00:11.563937','Ada','ada',0,'2026-11-11',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(2,'pbkdf2_sha256$1000000$73616c7420666f722042c3b820f09f8eb2$uqUAsf9aAly26KFZsxdXoCrD87qocxD8ARtrGi40W+E=',NULL,0,'','','',0,1,'2026-11-11 12:00:12.015950','Bø 🎲','bø 🎲',0,'2026-11-11',0,'de',NULL,NULL);
INSERT INTO "accounts_player" VALUES(3,'pbkdf2_sha256$1000000$73616c7420666f7220457661$Svr/sr7EhaZwkltcvp1BV7K8/zmtua0Ke3f7xG5sOLw=','2026-12-21 12:00:00',0,'','','',0,1,'2026-11-11 12:00:12.444233','Eva','eva',0,'2026-12-21',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(4,'pbkdf2_sha256$1000000$73616c7420666f722054656163686572$ausPyLZz9iB2U2yTBBRAq9gGxWJcfT+QZfR+Mm3fDQ8=',NULL,0,'','','',0,1,'2026-11-11 12:00:13.453965','Teacher','teacher',0,'2026-11-11',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(5,'!gbsi77lsmoNeLtRzUmERbz0bcixN8wu8Jx7Ukw8U',NULL,0,'','','',0,1,'2026-11-11 12:00:13.641068','guest-b4223ef3ec0ec45271145751','guest-b4223ef3ec0ec45271145751',1,'2026-11-11',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(6,'!NIAP8CjyRXjUJ0dW0pPv2OK6IogUrCyHNlHXQ8Ei',NULL,0,'','','',0,1,'2026-11-11 12:00:13.689870','guest-8d7b0dc43e7da566b064dddd','guest-8d7b0dc43e7da566b064dddd',1,'2026-11-11',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(7,'!lU9YdFGlgW3h9eDzwTIg2yVoGP5e1ysWYrUvMj1p',NULL,0,'','','',0,1,'2026-11-11 12:00:13.713496','guest-7a0ff550d0a02596caad7c35','guest-7a0ff550d0a02596caad7c35',1,'2026-11-11',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(9,'!kIy4baxB7A4JmYBi5BMty820uBcWlJhcXQ1zfc6x','2026-12-21 12:00:00',0,'','','',0,1,'2026-12-21 12:00:00','guest-88fa5e216e7ae312db40b662','guest-88fa5e216e7ae312db40b662',1,'2026-12-21',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(10,'pbkdf2_sha256$1000000$73616c7420666f72204368656174$H7X+dMN1pDv9xafw4RzlEDvAtnN8Fw5vbfTFXjqEWfs=',NULL,0,'','','',0,1,'2026-12-21 12:00:00','Cheat','cheat',0,'2026-12-21',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(11,'pbkdf2_sha256$1000000$73616c7420666f72204379$crlf5DH+qesmHO1vFmpuCh2y6I1wVtqOc581Qx+is/E=',NULL,0,'','','',0,1,'2026-12-21 12:00:00','Cy','cy',0,'2026-12-21',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(12,'pbkdf2_sha256$1000000$73616c7420666f72204469$p13nX/DWhP13GIdY0k52+73fj0Cy988q7KBcqH6qE2E=',NULL,0,'','','',0,1,'2026-12-21 12:00:00','Di','di',0,'2026-12-21',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(13,'!oaCJ6ZrfthL2AxKcdiV7FOVb5D9XWBR16Q0tzG9P',NULL,0,'','','',0,1,'2026-12-21 12:00:00','guest-965dbecbb51df014e30043d8','guest-965dbecbb51df014e30043d8',1,'2026-12-21',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(14,'!uc0RHpB3JswTj0Sz1K38cZABgNK0hnUBtF9DHifj',NULL,0,'','','',0,1,'2026-12-21 12:00:00','guest-265283ee655fc6c0ff167bee','guest-265283ee655fc6c0ff167bee',1,'2026-12-21',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(15,'pbkdf2_sha256$1000000$73616c7420666f722046696e6e$o6MBUwcl7zoQKEgK/ZFupKT6N0pTyo3HXTyEJykBe3k=',NULL,0,'','','',0,1,'2026-12-21 12:00:00','Finn','finn',0,'2026-12-21',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(16,'pbkdf2_sha256$1000000$73616c7420666f722050657374$tj99BpHwCgmKqFZU4+E99ad5tX97aH20IqgiAyYjPNo=',NULL,0,'','','',0,1,'2026-12-21 12:00:00','Pest','pest',0,'2026-12-21',0,'',NULL,NULL);
INSERT INTO "accounts_player" VALUES(17,'!vmUbSWxwtzrB36T0dzoq1bYNFeycLSdpBHpIuZx2',NULL,0,'','','',0,1,'2026-12-21 12:00:00','guest-4b2171fe704df69d61edde50','guest-4b2171fe704df69d61edde50',1,'2026-12-21',0,'',NULL,NULL);
CREATE TABLE "accounts_player_groups" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "accounts_player_user_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_group" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(150) NOT NULL UNIQUE);
CREATE TABLE "auth_group_permissions" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "group_id" integer NOT NULL REFERENCES "auth_group" ("id") DEFERRABLE INITIALLY DEFERRED, "permission_id" integer NOT NULL REFERENCES "auth_permission" ("id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "auth_permission" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "content_type_id" integer NOT NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "codename" varchar(100) NOT NULL, "name" varchar(255) NOT NULL);
INSERT INTO "auth_permission" VALUES(1,1,'add_usedkey','Can add used key');
INSERT INTO "auth_permission" VALUES(2,1,'change_usedkey','Can change used key');
INSERT INTO "auth_permission" VALUES(3,1,'delete_usedkey','Can delete used key');
INSERT INTO "auth_permission" VALUES(4,1,'view_usedkey','Can view used key');
INSERT INTO "auth_permission" VALUES(5,2,'add_player','Can add player');
INSERT INTO "auth_permission" VALUES(6,2,'change_player','Can change player');
INSERT INTO "auth_permission" VALUES(7,2,'delete_player','Can delete player');
INSERT INTO "auth_permission" VALUES(8,2,'view_player','Can view player');
INSERT INTO "auth_permission" VALUES(9,3,'add_limitreset','Can add limit reset');
INSERT INTO "auth_permission" VALUES(10,3,'change_limitreset','Can change limit reset');
INSERT INTO "auth_permission" VALUES(11,3,'delete_limitreset','Can delete limit reset');
INSERT INTO "auth_permission" VALUES(12,3,'view_limitreset','Can view limit reset');
INSERT INTO "auth_permission" VALUES(13,4,'add_connection','Can add connection');
INSERT INTO "auth_permission" VALUES(14,4,'change_connection','Can change connection');
INSERT INTO "auth_permission" VALUES(15,4,'delete_connection','Can delete connection');
INSERT INTO "auth_permission" VALUES(16,4,'view_connection','Can view connection');
INSERT INTO "auth_permission" VALUES(17,5,'add_heartbeat','Can add heartbeat');
INSERT INTO "auth_permission" VALUES(18,5,'change_heartbeat','Can change heartbeat');
INSERT INTO "auth_permission" VALUES(19,5,'delete_heartbeat','Can delete heartbeat');
INSERT INTO "auth_permission" VALUES(20,5,'view_heartbeat','Can view heartbeat');
INSERT INTO "auth_permission" VALUES(21,6,'add_server','Can add server');
INSERT INTO "auth_permission" VALUES(22,6,'change_server','Can change server');
INSERT INTO "auth_permission" VALUES(23,6,'delete_server','Can delete server');
INSERT INTO "auth_permission" VALUES(24,6,'view_server','Can view server');
INSERT INTO "auth_permission" VALUES(25,7,'add_pushkey','Can add push key');
INSERT INTO "auth_permission" VALUES(26,7,'change_pushkey','Can change push key');
INSERT INTO "auth_permission" VALUES(27,7,'delete_pushkey','Can delete push key');
INSERT INTO "auth_permission" VALUES(28,7,'view_pushkey','Can view push key');
INSERT INTO "auth_permission" VALUES(29,8,'add_subscription','Can add subscription');
INSERT INTO "auth_permission" VALUES(30,8,'change_subscription','Can change subscription');
INSERT INTO "auth_permission" VALUES(31,8,'delete_subscription','Can delete subscription');
INSERT INTO "auth_permission" VALUES(32,8,'view_subscription','Can view subscription');
INSERT INTO "auth_permission" VALUES(33,9,'add_block','Can add block');
INSERT INTO "auth_permission" VALUES(34,9,'change_block','Can change block');
INSERT INTO "auth_permission" VALUES(35,9,'delete_block','Can delete block');
INSERT INTO "auth_permission" VALUES(36,9,'view_block','Can view block');
INSERT INTO "auth_permission" VALUES(37,10,'add_notice','Can add notice');
INSERT INTO "auth_permission" VALUES(38,10,'change_notice','Can change notice');
INSERT INTO "auth_permission" VALUES(39,10,'delete_notice','Can delete notice');
INSERT INTO "auth_permission" VALUES(40,10,'view_notice','Can view notice');
INSERT INTO "auth_permission" VALUES(41,11,'add_round','Can add round');
INSERT INTO "auth_permission" VALUES(42,11,'change_round','Can change round');
INSERT INTO "auth_permission" VALUES(43,11,'delete_round','Can delete round');
INSERT INTO "auth_permission" VALUES(44,11,'view_round','Can view round');
INSERT INTO "auth_permission" VALUES(45,12,'add_weekday','Can add weekday');
INSERT INTO "auth_permission" VALUES(46,12,'change_weekday','Can change weekday');
INSERT INTO "auth_permission" VALUES(47,12,'delete_weekday','Can delete weekday');
INSERT INTO "auth_permission" VALUES(48,12,'view_weekday','Can view weekday');
INSERT INTO "auth_permission" VALUES(49,13,'add_pastterms','Can add past terms');
INSERT INTO "auth_permission" VALUES(50,13,'change_pastterms','Can change past terms');
INSERT INTO "auth_permission" VALUES(51,13,'delete_pastterms','Can delete past terms');
INSERT INTO "auth_permission" VALUES(52,13,'view_pastterms','Can view past terms');
INSERT INTO "auth_permission" VALUES(53,14,'add_run','Can add run');
INSERT INTO "auth_permission" VALUES(54,14,'change_run','Can change run');
INSERT INTO "auth_permission" VALUES(55,14,'delete_run','Can delete run');
INSERT INTO "auth_permission" VALUES(56,14,'view_run','Can view run');
INSERT INTO "auth_permission" VALUES(57,15,'add_checkpoint','Can add checkpoint');
INSERT INTO "auth_permission" VALUES(58,15,'change_checkpoint','Can change checkpoint');
INSERT INTO "auth_permission" VALUES(59,15,'delete_checkpoint','Can delete checkpoint');
INSERT INTO "auth_permission" VALUES(60,15,'view_checkpoint','Can view checkpoint');
INSERT INTO "auth_permission" VALUES(61,16,'add_installation','Can add installation');
INSERT INTO "auth_permission" VALUES(62,16,'change_installation','Can change installation');
INSERT INTO "auth_permission" VALUES(63,16,'delete_installation','Can delete installation');
INSERT INTO "auth_permission" VALUES(64,16,'view_installation','Can view installation');
INSERT INTO "auth_permission" VALUES(65,17,'add_dailyopening','Can add daily opening');
INSERT INTO "auth_permission" VALUES(66,17,'change_dailyopening','Can change daily opening');
INSERT INTO "auth_permission" VALUES(67,17,'delete_dailyopening','Can delete daily opening');
INSERT INTO "auth_permission" VALUES(68,17,'view_dailyopening','Can view daily opening');
INSERT INTO "auth_permission" VALUES(69,18,'add_proofjob','Can add proof job');
INSERT INTO "auth_permission" VALUES(70,18,'change_proofjob','Can change proof job');
INSERT INTO "auth_permission" VALUES(71,18,'delete_proofjob','Can delete proof job');
INSERT INTO "auth_permission" VALUES(72,18,'view_proofjob','Can view proof job');
INSERT INTO "auth_permission" VALUES(73,19,'add_receipt','Can add receipt');
INSERT INTO "auth_permission" VALUES(74,19,'change_receipt','Can change receipt');
INSERT INTO "auth_permission" VALUES(75,19,'delete_receipt','Can delete receipt');
INSERT INTO "auth_permission" VALUES(76,19,'view_receipt','Can view receipt');
INSERT INTO "auth_permission" VALUES(77,20,'add_dailysolution','Can add daily solution');
INSERT INTO "auth_permission" VALUES(78,20,'change_dailysolution','Can change daily solution');
INSERT INTO "auth_permission" VALUES(79,20,'delete_dailysolution','Can delete daily solution');
INSERT INTO "auth_permission" VALUES(80,20,'view_dailysolution','Can view daily solution');
INSERT INTO "auth_permission" VALUES(81,21,'add_draft','Can add draft');
INSERT INTO "auth_permission" VALUES(82,21,'change_draft','Can change draft');
INSERT INTO "auth_permission" VALUES(83,21,'delete_draft','Can delete draft');
INSERT INTO "auth_permission" VALUES(84,21,'view_draft','Can view draft');
INSERT INTO "auth_permission" VALUES(85,22,'add_playerround','Can add player’s round');
INSERT INTO "auth_permission" VALUES(86,22,'change_playerround','Can change player’s round');
INSERT INTO "auth_permission" VALUES(87,22,'delete_playerround','Can delete player’s round');
INSERT INTO "auth_permission" VALUES(88,22,'view_playerround','Can view player’s round');
INSERT INTO "auth_permission" VALUES(89,23,'add_proposal','Can add proposal');
INSERT INTO "auth_permission" VALUES(90,23,'change_proposal','Can change proposal');
INSERT INTO "auth_permission" VALUES(91,23,'delete_proposal','Can delete proposal');
INSERT INTO "auth_permission" VALUES(92,23,'view_proposal','Can view proposal');
INSERT INTO "auth_permission" VALUES(93,24,'add_match','Can add match');
INSERT INTO "auth_permission" VALUES(94,24,'change_match','Can change match');
INSERT INTO "auth_permission" VALUES(95,24,'delete_match','Can delete match');
INSERT INTO "auth_permission" VALUES(96,24,'view_match','Can view match');
INSERT INTO "auth_permission" VALUES(97,25,'add_seat','Can add seat');
INSERT INTO "auth_permission" VALUES(98,25,'change_seat','Can change seat');
INSERT INTO "auth_permission" VALUES(99,25,'delete_seat','Can delete seat');
INSERT INTO "auth_permission" VALUES(100,25,'view_seat','Can view seat');
INSERT INTO "auth_permission" VALUES(101,27,'add_offer','Can add offer');
INSERT INTO "auth_permission" VALUES(102,27,'change_offer','Can change offer');
INSERT INTO "auth_permission" VALUES(103,27,'delete_offer','Can delete offer');
INSERT INTO "auth_permission" VALUES(104,27,'view_offer','Can view offer');
INSERT INTO "auth_permission" VALUES(105,28,'add_ratingchange','Can add rating change');
INSERT INTO "auth_permission" VALUES(106,28,'change_ratingchange','Can change rating change');
INSERT INTO "auth_permission" VALUES(107,28,'delete_ratingchange','Can delete rating change');
INSERT INTO "auth_permission" VALUES(108,28,'view_ratingchange','Can view rating change');
INSERT INTO "auth_permission" VALUES(109,29,'add_rating','Can add rating');
INSERT INTO "auth_permission" VALUES(110,29,'change_rating','Can change rating');
INSERT INTO "auth_permission" VALUES(111,29,'delete_rating','Can delete rating');
INSERT INTO "auth_permission" VALUES(112,29,'view_rating','Can view rating');
INSERT INTO "auth_permission" VALUES(113,30,'add_series','Can add series');
INSERT INTO "auth_permission" VALUES(114,30,'change_series','Can change series');
INSERT INTO "auth_permission" VALUES(115,30,'delete_series','Can delete series');
INSERT INTO "auth_permission" VALUES(116,30,'view_series','Can view series');
INSERT INTO "auth_permission" VALUES(117,31,'add_racer','Can add racer');
INSERT INTO "auth_permission" VALUES(118,31,'change_racer','Can change racer');
INSERT INTO "auth_permission" VALUES(119,31,'delete_racer','Can delete racer');
INSERT INTO "auth_permission" VALUES(120,31,'view_racer','Can view racer');
INSERT INTO "auth_permission" VALUES(121,32,'add_race','Can add race');
INSERT INTO "auth_permission" VALUES(122,32,'change_race','Can change race');
INSERT INTO "auth_permission" VALUES(123,32,'delete_race','Can delete race');
INSERT INTO "auth_permission" VALUES(124,32,'view_race','Can view race');
INSERT INTO "auth_permission" VALUES(125,33,'add_entry','Can add entry');
INSERT INTO "auth_permission" VALUES(126,33,'change_entry','Can change entry');
INSERT INTO "auth_permission" VALUES(127,33,'delete_entry','Can delete entry');
INSERT INTO "auth_permission" VALUES(128,33,'view_entry','Can view entry');
INSERT INTO "auth_permission" VALUES(129,34,'add_split','Can add split');
INSERT INTO "auth_permission" VALUES(130,34,'change_split','Can change split');
INSERT INTO "auth_permission" VALUES(131,34,'delete_split','Can delete split');
INSERT INTO "auth_permission" VALUES(132,34,'view_split','Can view split');
INSERT INTO "auth_permission" VALUES(133,37,'add_review','Can add review');
INSERT INTO "auth_permission" VALUES(134,37,'change_review','Can change review');
INSERT INTO "auth_permission" VALUES(135,37,'delete_review','Can delete review');
INSERT INTO "auth_permission" VALUES(136,37,'view_review','Can view review');
INSERT INTO "auth_permission" VALUES(137,38,'view_entry','Can view ranked score');
INSERT INTO "auth_permission" VALUES(138,38,'change_entry','Can change ranked score');
INSERT INTO "auth_permission" VALUES(139,39,'add_replaylink','Can add replay link');
INSERT INTO "auth_permission" VALUES(140,39,'change_replaylink','Can change replay link');
INSERT INTO "auth_permission" VALUES(141,39,'delete_replaylink','Can delete replay link');
INSERT INTO "auth_permission" VALUES(142,39,'view_replaylink','Can view replay link');
INSERT INTO "auth_permission" VALUES(143,40,'add_matchreview','Can add match review');
INSERT INTO "auth_permission" VALUES(144,40,'change_matchreview','Can change match review');
INSERT INTO "auth_permission" VALUES(145,40,'delete_matchreview','Can delete match review');
INSERT INTO "auth_permission" VALUES(146,40,'view_matchreview','Can view match review');
INSERT INTO "auth_permission" VALUES(147,41,'add_reviewpart','Can add review part');
INSERT INTO "auth_permission" VALUES(148,41,'change_reviewpart','Can change review part');
INSERT INTO "auth_permission" VALUES(149,41,'delete_reviewpart','Can delete review part');
INSERT INTO "auth_permission" VALUES(150,41,'view_reviewpart','Can view review part');
INSERT INTO "auth_permission" VALUES(151,43,'add_puzzle','Can add puzzle');
INSERT INTO "auth_permission" VALUES(152,43,'change_puzzle','Can change puzzle');
INSERT INTO "auth_permission" VALUES(153,43,'delete_puzzle','Can delete puzzle');
INSERT INTO "auth_permission" VALUES(154,43,'view_puzzle','Can view puzzle');
INSERT INTO "auth_permission" VALUES(155,44,'add_club','Can add club');
INSERT INTO "auth_permission" VALUES(156,44,'change_club','Can change club');
INSERT INTO "auth_permission" VALUES(157,44,'delete_club','Can delete club');
INSERT INTO "auth_permission" VALUES(158,44,'view_club','Can view club');
INSERT INTO "auth_permission" VALUES(159,45,'add_event','Can add event');
INSERT INTO "auth_permission" VALUES(160,45,'change_event','Can change event');
INSERT INTO "auth_permission" VALUES(161,45,'delete_event','Can delete event');
INSERT INTO "auth_permission" VALUES(162,45,'view_event','Can view event');
INSERT INTO "auth_permission" VALUES(163,46,'add_league','Can add league');
INSERT INTO "auth_permission" VALUES(164,46,'change_league','Can change league');
INSERT INTO "auth_permission" VALUES(165,46,'delete_league','Can delete league');
INSERT INTO "auth_permission" VALUES(166,46,'view_league','Can view league');
INSERT INTO "auth_permission" VALUES(167,47,'add_member','Can add member');
INSERT INTO "auth_permission" VALUES(168,47,'change_member','Can change member');
INSERT INTO "auth_permission" VALUES(169,47,'delete_member','Can delete member');
INSERT INTO "auth_permission" VALUES(170,47,'view_member','Can view member');
INSERT INTO "auth_permission" VALUES(171,48,'add_entrant','Can add entrant');
INSERT INTO "auth_permission" VALUES(172,48,'change_entrant','Can change entrant');
INSERT INTO "auth_permission" VALUES(173,48,'delete_entrant','Can delete entrant');
INSERT INTO "auth_permission" VALUES(174,48,'view_entrant','Can view entrant');
INSERT INTO "auth_permission" VALUES(175,49,'add_clubracer','Can add club racer');
INSERT INTO "auth_permission" VALUES(176,49,'change_clubracer','Can change club racer');
INSERT INTO "auth_permission" VALUES(177,49,'delete_clubracer','Can delete club racer');
INSERT INTO "auth_permission" VALUES(178,49,'view_clubracer','Can view club racer');
INSERT INTO "auth_permission" VALUES(179,50,'add_result','Can add result');
INSERT INTO "auth_permission" VALUES(180,50,'change_result','Can change result');
INSERT INTO "auth_permission" VALUES(181,50,'delete_result','Can delete result');
INSERT INTO "auth_permission" VALUES(182,50,'view_result','Can view result');
INSERT INTO "auth_permission" VALUES(183,51,'add_season','Can add season');
INSERT INTO "auth_permission" VALUES(184,51,'change_season','Can change season');
INSERT INTO "auth_permission" VALUES(185,51,'delete_season','Can delete season');
INSERT INTO "auth_permission" VALUES(186,51,'view_season','Can view season');
INSERT INTO "auth_permission" VALUES(187,52,'add_standing','Can add standing');
INSERT INTO "auth_permission" VALUES(188,52,'change_standing','Can change standing');
INSERT INTO "auth_permission" VALUES(189,52,'delete_standing','Can delete standing');
INSERT INTO "auth_permission" VALUES(190,52,'view_standing','Can view standing');
INSERT INTO "auth_permission" VALUES(191,53,'add_fixture','Can add fixture');
INSERT INTO "auth_permission" VALUES(192,53,'change_fixture','Can change fixture');
INSERT INTO "auth_permission" VALUES(193,53,'delete_fixture','Can delete fixture');
INSERT INTO "auth_permission" VALUES(194,53,'view_fixture','Can view fixture');
INSERT INTO "auth_permission" VALUES(195,54,'add_logentry','Can add log entry');
INSERT INTO "auth_permission" VALUES(196,54,'change_logentry','Can change log entry');
INSERT INTO "auth_permission" VALUES(197,54,'delete_logentry','Can delete log entry');
INSERT INTO "auth_permission" VALUES(198,54,'view_logentry','Can view log entry');
INSERT INTO "auth_permission" VALUES(199,55,'add_permission','Can add permission');
INSERT INTO "auth_permission" VALUES(200,55,'change_permission','Can change permission');
INSERT INTO "auth_permission" VALUES(201,55,'delete_permission','Can delete permission');
INSERT INTO "auth_permission" VALUES(202,55,'view_permission','Can view permission');
INSERT INTO "auth_permission" VALUES(203,56,'add_group','Can add group');
INSERT INTO "auth_permission" VALUES(204,56,'change_group','Can change group');
INSERT INTO "auth_permission" VALUES(205,56,'delete_group','Can delete group');
INSERT INTO "auth_permission" VALUES(206,56,'view_group','Can view group');
INSERT INTO "auth_permission" VALUES(207,57,'add_contenttype','Can add content type');
INSERT INTO "auth_permission" VALUES(208,57,'change_contenttype','Can change content type');
INSERT INTO "auth_permission" VALUES(209,57,'delete_contenttype','Can delete content type');
INSERT INTO "auth_permission" VALUES(210,57,'view_contenttype','Can view content type');
INSERT INTO "auth_permission" VALUES(211,58,'add_session','Can add session');
INSERT INTO "auth_permission" VALUES(212,58,'change_session','Can change session');
INSERT INTO "auth_permission" VALUES(213,58,'delete_session','Can delete session');
INSERT INTO "auth_permission" VALUES(214,58,'view_session','Can view session');
INSERT INTO "auth_permission" VALUES(215,59,'add_accessattempt','Can add access attempt');
INSERT INTO "auth_permission" VALUES(216,59,'change_accessattempt','Can change access attempt');
INSERT INTO "auth_permission" VALUES(217,59,'delete_accessattempt','Can delete access attempt');
INSERT INTO "auth_permission" VALUES(218,59,'view_accessattempt','Can view access attempt');
INSERT INTO "auth_permission" VALUES(219,60,'add_accesslog','Can add access log');
INSERT INTO "auth_permission" VALUES(220,60,'change_accesslog','Can change access log');
INSERT INTO "auth_permission" VALUES(221,60,'delete_accesslog','Can delete access log');
INSERT INTO "auth_permission" VALUES(222,60,'view_accesslog','Can view access log');
INSERT INTO "auth_permission" VALUES(223,61,'add_accessfailurelog','Can add access failure');
INSERT INTO "auth_permission" VALUES(224,61,'change_accessfailurelog','Can change access failure');
INSERT INTO "auth_permission" VALUES(225,61,'delete_accessfailurelog','Can delete access failure');
INSERT INTO "auth_permission" VALUES(226,61,'view_accessfailurelog','Can view access failure');
INSERT INTO "auth_permission" VALUES(227,62,'add_accessattemptexpiration','Can add access attempt expiration');
INSERT INTO "auth_permission" VALUES(228,62,'change_accessattemptexpiration','Can change access attempt expiration');
INSERT INTO "auth_permission" VALUES(229,62,'delete_accessattemptexpiration','Can delete access attempt expiration');
INSERT INTO "auth_permission" VALUES(230,62,'view_accessattemptexpiration','Can view access attempt expiration');
CREATE TABLE "axes_accessattempt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "get_data" text NOT NULL, "post_data" text NOT NULL, "failures_since_start" integer unsigned NOT NULL CHECK ("failures_since_start" >= 0));
CREATE TABLE "axes_accessattemptexpiration" ("access_attempt_id" integer NOT NULL PRIMARY KEY REFERENCES "axes_accessattempt" ("id") DEFERRABLE INITIALLY DEFERRED, "expires_at" datetime NOT NULL);
CREATE TABLE "axes_accessfailurelog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "locked_out" bool NOT NULL);
CREATE TABLE "axes_accesslog" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "user_agent" varchar(255) NOT NULL, "ip_address" char(39) NULL, "username" varchar(255) NULL, "http_accept" varchar(1025) NOT NULL, "path_info" varchar(255) NOT NULL, "attempt_time" datetime NOT NULL, "logout_time" datetime NULL, "session_hash" varchar(64) NOT NULL);
CREATE TABLE "clubs_club" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(60) NOT NULL, "key" varchar(12) NOT NULL UNIQUE, "code" varchar(6) NOT NULL UNIQUE, "is_open" bool NOT NULL, "daily_since" datetime NULL, "created_at" datetime NOT NULL);
INSERT INTO "clubs_club" VALUES(1,'Class 7b','j7x9nnkp47j7','PTTW3J',1,'2026-11-11 12:00:13.553476','2026-11-11 12:00:13.501850');
CREATE TABLE "clubs_clubracer" ("racer_id" bigint NOT NULL PRIMARY KEY REFERENCES "races_racer" ("id") DEFERRABLE INITIALLY DEFERRED, "member_id" bigint NOT NULL REFERENCES "clubs_member" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "clubs_clubracer" VALUES(1,2);
INSERT INTO "clubs_clubracer" VALUES(2,2);
INSERT INTO "clubs_clubracer" VALUES(3,3);
INSERT INTO "clubs_clubracer" VALUES(4,3);
INSERT INTO "clubs_clubracer" VALUES(5,4);
INSERT INTO "clubs_clubracer" VALUES(6,4);
INSERT INTO "clubs_clubracer" VALUES(7,5);
INSERT INTO "clubs_clubracer" VALUES(8,5);
INSERT INTO "clubs_clubracer" VALUES(9,6);
INSERT INTO "clubs_clubracer" VALUES(10,6);
INSERT INTO "clubs_clubracer" VALUES(18,3);
INSERT INTO "clubs_clubracer" VALUES(19,3);
CREATE TABLE "clubs_entrant" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "member_id" bigint NULL REFERENCES "clubs_member" ("id") DEFERRABLE INITIALLY DEFERRED, "league_id" bigint NOT NULL REFERENCES "clubs_league" ("event_id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "clubs_entrant" VALUES(1,2,5);
INSERT INTO "clubs_entrant" VALUES(2,3,5);
INSERT INTO "clubs_entrant" VALUES(3,4,5);
INSERT INTO "clubs_entrant" VALUES(4,1,10);
INSERT INTO "clubs_entrant" VALUES(5,2,10);
INSERT INTO "clubs_entrant" VALUES(6,3,10);
INSERT INTO "clubs_entrant" VALUES(7,1,11);
INSERT INTO "clubs_entrant" VALUES(8,3,11);
CREATE TABLE "clubs_event" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kind" varchar(12) NOT NULL, "name" varchar(60) NOT NULL, "token" varchar(32) NOT NULL, "opens_at" datetime NOT NULL, "closes_at" datetime NOT NULL, "day" date NULL, "stored_terms" text NULL CHECK ((JSON_VALID("stored_terms") OR "stored_terms" IS NULL)), "seed" varchar(64) NOT NULL, "round_number" smallint unsigned NULL CHECK ("round_number" >= 0), "club_id" bigint NOT NULL REFERENCES "clubs_club" ("id") DEFERRABLE INITIALLY DEFERRED, "race_id" bigint NULL UNIQUE REFERENCES "races_race" ("id") DEFERRABLE INITIALLY DEFERRED, "season_id" bigint NOT NULL REFERENCES "clubs_season" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "clubs_event" VALUES(1,'live_race','','','2026-11-11 12:00:14.526914','2026-11-11 12:00:17.611750',NULL,NULL,'',NULL,1,1,1);
INSERT INTO "clubs_event" VALUES(2,'open_race','','','2026-11-11 12:00:16.098833','2026-11-18 23:59:59',NULL,NULL,'',NULL,1,2,1);
INSERT INTO "clubs_event" VALUES(3,'round','','','2026-11-11 12:00:16.145960','2026-11-18 23:59:59',NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1',1,1,NULL,1);
INSERT INTO "clubs_event" VALUES(4,'daily','','','2026-11-11 12:00:13.553476','2026-11-12 02:00:00','2026-11-11',NULL,'',NULL,1,NULL,1);
INSERT INTO "clubs_event" VALUES(5,'league','','','2026-11-11 12:00:17.624496','2026-11-18 12:00:17.623735',NULL,NULL,'',NULL,1,NULL,1);
INSERT INTO "clubs_event" VALUES(6,'live_race','','','2026-12-21 12:00:00','2026-12-22 12:00:00',NULL,NULL,'',NULL,1,8,2);
INSERT INTO "clubs_event" VALUES(7,'open_race','Homework','','2026-12-21 12:00:00','2026-12-28 23:59:59',NULL,NULL,'',NULL,1,9,2);
INSERT INTO "clubs_event" VALUES(8,'round','Two steps','','2026-12-21 12:00:00','2026-12-28 23:59:59',NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 64, "count": 0}, "limit": 4, "two_stars": 1, "three_stars": 2, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 32, 0], "first_tiles": []}','made',NULL,1,NULL,2);
INSERT INTO "clubs_event" VALUES(9,'daily','','','2026-12-21 00:00:00','2026-12-22 02:00:00','2026-12-21',NULL,'',NULL,1,NULL,2);
INSERT INTO "clubs_event" VALUES(10,'league','','','2026-12-21 12:00:00','2026-12-28 12:00:00',NULL,NULL,'',NULL,1,NULL,2);
INSERT INTO "clubs_event" VALUES(11,'league','','','2026-12-21 12:00:00','2026-12-28 12:00:00',NULL,NULL,'',NULL,1,NULL,2);
CREATE TABLE "clubs_fixture" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "stage" varchar(10) NOT NULL, "asked_until" datetime NULL, "winner" smallint unsigned NULL CHECK ("winner" >= 0), "asked_id" bigint NULL REFERENCES "clubs_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "first_id" bigint NOT NULL REFERENCES "clubs_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "match_id" varchar(12) NULL UNIQUE REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "second_id" bigint NOT NULL REFERENCES "clubs_entrant" ("id") DEFERRABLE INITIALLY DEFERRED, "league_id" bigint NOT NULL REFERENCES "clubs_league" ("event_id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "fixtures_take_two" CHECK (NOT ("first_id" = ("second_id"))));
INSERT INTO "clubs_fixture" VALUES(1,'played',NULL,0,NULL,1,'kxgadas72ahp',2,5);
INSERT INTO "clubs_fixture" VALUES(2,'played',NULL,0,NULL,3,'zcxcermgnyy7',1,5);
INSERT INTO "clubs_fixture" VALUES(3,'playing',NULL,NULL,NULL,5,'2zmkuksquuau',6,10);
INSERT INTO "clubs_fixture" VALUES(4,'asked','2026-12-21 12:10:00',NULL,8,7,NULL,8,11);
CREATE TABLE "clubs_league" ("event_id" bigint NOT NULL PRIMARY KEY REFERENCES "clubs_event" ("id") DEFERRABLE INITIALLY DEFERRED, "game" varchar(16) NOT NULL, "minutes" smallint unsigned NOT NULL CHECK ("minutes" >= 0));
INSERT INTO "clubs_league" VALUES(5,'versus',1440);
INSERT INTO "clubs_league" VALUES(10,'versus',1440);
INSERT INTO "clubs_league" VALUES(11,'versus',5);
CREATE TABLE "clubs_member" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(40) NOT NULL, "is_host" bool NOT NULL, "status" varchar(8) NOT NULL, "joined_at" datetime NOT NULL, "club_id" bigint NOT NULL REFERENCES "clubs_club" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "hosts_are_present" CHECK (("status" = 'in' OR NOT "is_host")));
INSERT INTO "clubs_member" VALUES(1,'Teacher',1,'in','2026-11-11 12:00:13.502720',1,4);
INSERT INTO "clubs_member" VALUES(2,'Evi',0,'in','2026-11-11 12:00:13.597199',1,3);
INSERT INTO "clubs_member" VALUES(3,'=1+1',0,'in','2026-11-11 12:00:13.662235',1,5);
INSERT INTO "clubs_member" VALUES(4,'',0,'left','2026-11-11 12:00:13.705417',1,6);
INSERT INTO "clubs_member" VALUES(5,'Rude',0,'removed','2026-11-11 12:00:13.723298',1,7);
INSERT INTO "clubs_member" VALUES(6,'',0,'left','2026-11-11 12:00:14.478530',1,NULL);
CREATE TABLE "clubs_result" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "score" bigint NOT NULL, "points" smallint unsigned NOT NULL CHECK ("points" >= 0), "event_id" bigint NOT NULL REFERENCES "clubs_event" ("id") DEFERRABLE INITIALLY DEFERRED, "member_id" bigint NOT NULL REFERENCES "clubs_member" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" bigint NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "clubs_result" VALUES(1,48,2,2,2,2);
INSERT INTO "clubs_result" VALUES(2,99997,6,3,2,3);
INSERT INTO "clubs_result" VALUES(3,0,6,4,2,4);
INSERT INTO "clubs_result" VALUES(4,156,4,2,3,6);
INSERT INTO "clubs_result" VALUES(5,99997,6,3,3,7);
INSERT INTO "clubs_result" VALUES(6,0,6,4,3,8);
INSERT INTO "clubs_result" VALUES(7,204,6,2,4,10);
INSERT INTO "clubs_result" VALUES(8,99997,6,3,4,11);
INSERT INTO "clubs_result" VALUES(9,0,6,4,4,12);
INSERT INTO "clubs_result" VALUES(10,324,8,2,5,14);
INSERT INTO "clubs_result" VALUES(11,99997,6,3,5,15);
INSERT INTO "clubs_result" VALUES(12,0,6,4,5,16);
INSERT INTO "clubs_result" VALUES(13,488,10,2,6,NULL);
INSERT INTO "clubs_result" VALUES(14,99997,6,3,6,NULL);
INSERT INTO "clubs_result" VALUES(15,0,6,4,6,NULL);
INSERT INTO "clubs_result" VALUES(16,476,10,1,6,NULL);
INSERT INTO "clubs_result" VALUES(17,288,8,1,5,13);
INSERT INTO "clubs_result" VALUES(18,208,6,1,4,9);
INSERT INTO "clubs_result" VALUES(19,112,4,1,3,5);
INSERT INTO "clubs_result" VALUES(20,48,2,1,2,1);
INSERT INTO "clubs_result" VALUES(21,2,8,5,2,NULL);
INSERT INTO "clubs_result" VALUES(22,0,3,5,3,NULL);
INSERT INTO "clubs_result" VALUES(25,2,8,5,4,NULL);
INSERT INTO "clubs_result" VALUES(26,1296,10,7,3,56);
INSERT INTO "clubs_result" VALUES(27,99998,10,8,3,57);
INSERT INTO "clubs_result" VALUES(28,0,10,9,3,58);
CREATE TABLE "clubs_season" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "name" varchar(60) NOT NULL, "starts_on" date NOT NULL, "ends_on" date NULL, "club_id" bigint NOT NULL REFERENCES "clubs_club" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "seasons_end_later" CHECK (("ends_on" IS NULL OR "ends_on" >= ("starts_on"))));
INSERT INTO "clubs_season" VALUES(1,1,'','2026-11-11','2026-12-20',1);
INSERT INTO "clubs_season" VALUES(2,2,'Winter','2026-12-21','2027-03-15',1);
CREATE TABLE "clubs_standing" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "points" integer unsigned NOT NULL CHECK ("points" >= 0), "played" integer unsigned NOT NULL CHECK ("played" >= 0), "member_id" bigint NOT NULL REFERENCES "clubs_member" ("id") DEFERRABLE INITIALLY DEFERRED, "season_id" bigint NOT NULL REFERENCES "clubs_season" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "clubs_standing" VALUES(1,24,5,2,1);
INSERT INTO "clubs_standing" VALUES(5,23,5,3,1);
INSERT INTO "clubs_standing" VALUES(12,32,5,4,1);
INSERT INTO "clubs_standing" VALUES(21,28,4,5,1);
INSERT INTO "clubs_standing" VALUES(34,32,4,6,1);
INSERT INTO "clubs_standing" VALUES(47,30,3,3,2);
CREATE TABLE "config_usedkey" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "fingerprint" integer NOT NULL UNIQUE);
INSERT INTO "config_usedkey" VALUES(1,1482399063);
CREATE TABLE "django_admin_log" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "object_id" text NULL, "object_repr" varchar(200) NOT NULL, "action_flag" smallint unsigned NOT NULL CHECK ("action_flag" >= 0), "change_message" text NOT NULL, "content_type_id" integer NULL REFERENCES "django_content_type" ("id") DEFERRABLE INITIALLY DEFERRED, "user_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "action_time" datetime NOT NULL);
CREATE TABLE "django_content_type" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app_label" varchar(100) NOT NULL, "model" varchar(100) NOT NULL);
INSERT INTO "django_content_type" VALUES(1,'config','usedkey');
INSERT INTO "django_content_type" VALUES(2,'accounts','player');
INSERT INTO "django_content_type" VALUES(3,'accounts','limitreset');
INSERT INTO "django_content_type" VALUES(4,'realtime','connection');
INSERT INTO "django_content_type" VALUES(5,'realtime','heartbeat');
INSERT INTO "django_content_type" VALUES(6,'realtime','server');
INSERT INTO "django_content_type" VALUES(7,'inbox','pushkey');
INSERT INTO "django_content_type" VALUES(8,'inbox','subscription');
INSERT INTO "django_content_type" VALUES(9,'inbox','block');
INSERT INTO "django_content_type" VALUES(10,'inbox','notice');
INSERT INTO "django_content_type" VALUES(11,'solo','round');
INSERT INTO "django_content_type" VALUES(12,'solo','weekday');
INSERT INTO "django_content_type" VALUES(13,'solo','pastterms');
INSERT INTO "django_content_type" VALUES(14,'solo','run');
INSERT INTO "django_content_type" VALUES(15,'solo','checkpoint');
INSERT INTO "django_content_type" VALUES(16,'solo','installation');
INSERT INTO "django_content_type" VALUES(17,'solo','dailyopening');
INSERT INTO "django_content_type" VALUES(18,'solo','proofjob');
INSERT INTO "django_content_type" VALUES(19,'solo','receipt');
INSERT INTO "django_content_type" VALUES(20,'solo','dailysolution');
INSERT INTO "django_content_type" VALUES(21,'solo','draft');
INSERT INTO "django_content_type" VALUES(22,'solo','playerround');
INSERT INTO "django_content_type" VALUES(23,'solo','proposal');
INSERT INTO "django_content_type" VALUES(24,'matches','match');
INSERT INTO "django_content_type" VALUES(25,'matches','seat');
INSERT INTO "django_content_type" VALUES(26,'matches','checkpoint');
INSERT INTO "django_content_type" VALUES(27,'lobby','offer');
INSERT INTO "django_content_type" VALUES(28,'ratings','ratingchange');
INSERT INTO "django_content_type" VALUES(29,'ratings','rating');
INSERT INTO "django_content_type" VALUES(30,'races','series');
INSERT INTO "django_content_type" VALUES(31,'races','racer');
INSERT INTO "django_content_type" VALUES(32,'races','race');
INSERT INTO "django_content_type" VALUES(33,'races','entry');
INSERT INTO "django_content_type" VALUES(34,'races','split');
INSERT INTO "django_content_type" VALUES(35,'records','removedscore');
INSERT INTO "django_content_type" VALUES(36,'records','band');
INSERT INTO "django_content_type" VALUES(37,'records','review');
INSERT INTO "django_content_type" VALUES(38,'records','entry');
INSERT INTO "django_content_type" VALUES(39,'records','replaylink');
INSERT INTO "django_content_type" VALUES(40,'records','matchreview');
INSERT INTO "django_content_type" VALUES(41,'records','reviewpart');
INSERT INTO "django_content_type" VALUES(42,'records','tilecheck');
INSERT INTO "django_content_type" VALUES(43,'records','puzzle');
INSERT INTO "django_content_type" VALUES(44,'clubs','club');
INSERT INTO "django_content_type" VALUES(45,'clubs','event');
INSERT INTO "django_content_type" VALUES(46,'clubs','league');
INSERT INTO "django_content_type" VALUES(47,'clubs','member');
INSERT INTO "django_content_type" VALUES(48,'clubs','entrant');
INSERT INTO "django_content_type" VALUES(49,'clubs','clubracer');
INSERT INTO "django_content_type" VALUES(50,'clubs','result');
INSERT INTO "django_content_type" VALUES(51,'clubs','season');
INSERT INTO "django_content_type" VALUES(52,'clubs','standing');
INSERT INTO "django_content_type" VALUES(53,'clubs','fixture');
INSERT INTO "django_content_type" VALUES(54,'admin','logentry');
INSERT INTO "django_content_type" VALUES(55,'auth','permission');
INSERT INTO "django_content_type" VALUES(56,'auth','group');
INSERT INTO "django_content_type" VALUES(57,'contenttypes','contenttype');
INSERT INTO "django_content_type" VALUES(58,'sessions','session');
INSERT INTO "django_content_type" VALUES(59,'axes','accessattempt');
INSERT INTO "django_content_type" VALUES(60,'axes','accesslog');
INSERT INTO "django_content_type" VALUES(61,'axes','accessfailurelog');
INSERT INTO "django_content_type" VALUES(62,'axes','accessattemptexpiration');
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'contenttypes','0001_initial','2026-11-11 12:00:00');
INSERT INTO "django_migrations" VALUES(2,'contenttypes','0002_remove_content_type_name','2026-11-11 12:00:00.037264');
INSERT INTO "django_migrations" VALUES(3,'auth','0001_initial','2026-11-11 12:00:00.059549');
INSERT INTO "django_migrations" VALUES(4,'auth','0002_alter_permission_name_max_length','2026-11-11 12:00:00.064295');
INSERT INTO "django_migrations" VALUES(5,'auth','0003_alter_user_email_max_length','2026-11-11 12:00:00.067714');
INSERT INTO "django_migrations" VALUES(6,'auth','0004_alter_user_username_opts','2026-11-11 12:00:00.070998');
INSERT INTO "django_migrations" VALUES(7,'auth','0005_alter_user_last_login_null','2026-11-11 12:00:00.074205');
INSERT INTO "django_migrations" VALUES(8,'auth','0006_require_contenttypes_0002','2026-11-11 12:00:00.074773');
INSERT INTO "django_migrations" VALUES(9,'auth','0007_alter_validators_add_error_messages','2026-11-11 12:00:00.077416');
INSERT INTO "django_migrations" VALUES(10,'auth','0008_alter_user_username_max_length','2026-11-11 12:00:00.079846');
INSERT INTO "django_migrations" VALUES(11,'auth','0009_alter_user_last_name_max_length','2026-11-11 12:00:00.082563');
INSERT INTO "django_migrations" VALUES(12,'auth','0010_alter_group_name_max_length','2026-11-11 12:00:00.086394');
INSERT INTO "django_migrations" VALUES(13,'auth','0011_update_proxy_permissions','2026-11-11 12:00:00.091226');
INSERT INTO "django_migrations" VALUES(14,'auth','0012_alter_user_first_name_max_length','2026-11-11 12:00:00.094562');
INSERT INTO "django_migrations" VALUES(15,'accounts','0001_initial','2026-11-11 12:00:00.103127');
INSERT INTO "django_migrations" VALUES(16,'accounts','0002_limit_reset','2026-11-11 12:00:00.108221');
INSERT INTO "django_migrations" VALUES(17,'accounts','0003_player_language','2026-11-11 12:00:00.140092');
INSERT INTO "django_migrations" VALUES(18,'accounts','0004_other_names_and_language_times','2026-11-11 12:00:00.161455');
INSERT INTO "django_migrations" VALUES(19,'accounts','0005_stored_names_and_addresses','2026-11-11 12:00:00.192810');
INSERT INTO "django_migrations" VALUES(20,'admin','0001_initial','2026-11-11 12:00:00.204096');
INSERT INTO "django_migrations" VALUES(21,'admin','0002_logentry_remove_auto_add','2026-11-11 12:00:00.217190');
INSERT INTO "django_migrations" VALUES(22,'admin','0003_logentry_add_action_flag_choices','2026-11-11 12:00:00.225567');
INSERT INTO "django_migrations" VALUES(23,'axes','0001_initial','2026-11-11 12:00:00.231021');
INSERT INTO "django_migrations" VALUES(24,'axes','0002_auto_20151217_2044','2026-11-11 12:00:00.446397');
INSERT INTO "django_migrations" VALUES(25,'axes','0003_auto_20160322_0929','2026-11-11 12:00:00.494356');
INSERT INTO "django_migrations" VALUES(26,'axes','0004_auto_20181024_1538','2026-11-11 12:00:00.547176');
INSERT INTO "django_migrations" VALUES(27,'axes','0005_remove_accessattempt_trusted','2026-11-11 12:00:00.566815');
INSERT INTO "django_migrations" VALUES(28,'axes','0006_remove_accesslog_trusted','2026-11-11 12:00:00.583661');
INSERT INTO "django_migrations" VALUES(29,'axes','0007_alter_accessattempt_unique_together','2026-11-11 12:00:00.639435');
INSERT INTO "django_migrations" VALUES(30,'axes','0008_accessfailurelog','2026-11-11 12:00:00.652128');
INSERT INTO "django_migrations" VALUES(31,'axes','0009_add_session_hash','2026-11-11 12:00:00.659280');
INSERT INTO "django_migrations" VALUES(32,'axes','0010_accessattemptexpiration','2026-11-11 12:00:00.677639');
INSERT INTO "django_migrations" VALUES(33,'solo','0001_initial','2026-11-11 12:00:00.810841');
INSERT INTO "django_migrations" VALUES(34,'solo','0002_ideas_and_daily_openings','2026-11-11 12:00:00.856950');
INSERT INTO "django_migrations" VALUES(35,'solo','0003_runs_set_aside_and_timed','2026-11-11 12:00:00.914044');
INSERT INTO "django_migrations" VALUES(36,'solo','0004_runs_in_races','2026-11-11 12:00:01.014411');
INSERT INTO "django_migrations" VALUES(37,'solo','0005_runs_played_from_a_replay','2026-11-11 12:00:01.047407');
INSERT INTO "django_migrations" VALUES(38,'solo','0006_second_attempts','2026-11-11 12:00:01.063191');
INSERT INTO "django_migrations" VALUES(39,'solo','0007_proof_jobs_and_registered_modes','2026-11-11 12:00:01.076214');
INSERT INTO "django_migrations" VALUES(40,'solo','0008_offline_play','2026-11-11 12:00:01.119943');
INSERT INTO "django_migrations" VALUES(41,'solo','0009_daily_solutions','2026-11-11 12:00:01.127464');
INSERT INTO "django_migrations" VALUES(42,'solo','0010_coached_runs','2026-11-11 12:00:01.141585');
INSERT INTO "django_migrations" VALUES(43,'solo','0011_coach_plays_dailies','2026-11-11 12:00:01.150161');
INSERT INTO "django_migrations" VALUES(44,'solo','0012_player_rounds','2026-11-11 12:00:01.235952');
INSERT INTO "django_migrations" VALUES(45,'races','0001_initial','2026-11-11 12:00:01.368704');
INSERT INTO "django_migrations" VALUES(46,'races','0002_names_at_the_start','2026-11-11 12:00:02.009460');
INSERT INTO "django_migrations" VALUES(47,'races','0003_places_follow_from_scores','2026-11-11 12:00:02.044691');
INSERT INTO "django_migrations" VALUES(48,'races','0004_accounts_of_merged_racers','2026-11-11 12:00:02.066887');
INSERT INTO "django_migrations" VALUES(49,'races','0005_open_races','2026-11-11 12:00:02.678653');
INSERT INTO "django_migrations" VALUES(50,'races','0006_coached_challenges','2026-11-11 12:00:02.703986');
INSERT INTO "django_migrations" VALUES(51,'races','0007_too_lucky_entries','2026-11-11 12:00:02.739388');
INSERT INTO "django_migrations" VALUES(52,'races','0008_club_series','2026-11-11 12:00:02.769934');
INSERT INTO "django_migrations" VALUES(53,'matches','0001_initial','2026-11-11 12:00:02.828390');
INSERT INTO "django_migrations" VALUES(54,'matches','0002_games_and_rematch_offers','2026-11-11 12:00:02.918639');
INSERT INTO "django_migrations" VALUES(55,'matches','0003_clocks_beside_the_position','2026-11-11 12:00:02.962234');
INSERT INTO "django_migrations" VALUES(56,'matches','0004_presence_moves_to_realtime','2026-11-11 12:00:02.990511');
INSERT INTO "django_migrations" VALUES(57,'matches','0005_practice_and_watching','2026-11-11 12:00:03.126876');
INSERT INTO "django_migrations" VALUES(58,'matches','0006_pauses_have_a_limit','2026-11-11 12:00:03.246145');
INSERT INTO "django_migrations" VALUES(59,'matches','0007_takeovers_and_checkpoints','2026-11-11 12:00:03.530886');
INSERT INTO "django_migrations" VALUES(60,'matches','0008_mark_takeovers','2026-11-11 12:00:03.563916');
INSERT INTO "django_migrations" VALUES(61,'matches','0009_matches_by_days','2026-11-11 12:00:03.652405');
INSERT INTO "django_migrations" VALUES(62,'matches','0010_matches_in_leagues','2026-11-11 12:00:03.806193');
INSERT INTO "django_migrations" VALUES(63,'clubs','0001_initial','2026-11-11 12:00:05.059927');
INSERT INTO "django_migrations" VALUES(64,'config','0001_initial','2026-11-11 12:00:05.078643');
INSERT INTO "django_migrations" VALUES(65,'inbox','0001_initial','2026-11-11 12:00:05.503972');
INSERT INTO "django_migrations" VALUES(66,'lobby','0001_initial','2026-11-11 12:00:05.569830');
INSERT INTO "django_migrations" VALUES(67,'lobby','0002_offer_game','2026-11-11 12:00:05.660428');
INSERT INTO "django_migrations" VALUES(68,'lobby','0003_offer_watchable','2026-11-11 12:00:05.735846');
INSERT INTO "django_migrations" VALUES(69,'lobby','0004_matches_by_days','2026-11-11 12:00:06.878407');
INSERT INTO "django_migrations" VALUES(70,'ratings','0001_initial','2026-11-11 12:00:07.042209');
INSERT INTO "django_migrations" VALUES(71,'ratings','0002_a_rating_for_each_game','2026-11-11 12:00:07.362549');
INSERT INTO "django_migrations" VALUES(72,'ratings','0003_opponents','2026-11-11 12:00:07.450117');
INSERT INTO "django_migrations" VALUES(73,'ratings','0004_count_opponents','2026-11-11 12:00:07.523013');
INSERT INTO "django_migrations" VALUES(74,'realtime','0001_initial','2026-11-11 12:00:07.575215');
INSERT INTO "django_migrations" VALUES(75,'records','0001_initial','2026-11-11 12:00:07.772825');
INSERT INTO "django_migrations" VALUES(76,'records','0002_rankings_by_game','2026-11-11 12:00:07.845485');
INSERT INTO "django_migrations" VALUES(77,'records','0003_match_checkpoints','2026-11-11 12:00:09.078414');
INSERT INTO "django_migrations" VALUES(78,'records','0004_match_reviews','2026-11-11 12:00:09.261903');
INSERT INTO "django_migrations" VALUES(79,'records','0005_checkpoints_and_opponents','2026-11-11 12:00:09.475475');
INSERT INTO "django_migrations" VALUES(80,'records','0006_review_parts','2026-11-11 12:00:09.622244');
INSERT INTO "django_migrations" VALUES(81,'records','0007_tile_checks','2026-11-11 12:00:09.929123');
INSERT INTO "django_migrations" VALUES(82,'records','0008_check_ranked_runs','2026-11-11 12:00:10.135010');
INSERT INTO "django_migrations" VALUES(83,'records','0009_puzzles','2026-11-11 12:00:10.409368');
INSERT INTO "django_migrations" VALUES(84,'sessions','0001_initial','2026-11-11 12:00:10.421948');
CREATE TABLE "django_session" ("session_key" varchar(40) NOT NULL PRIMARY KEY, "session_data" text NOT NULL, "expire_date" datetime NOT NULL);
INSERT INTO "django_session" VALUES('tvy0v3qxvo53iixmclhmwo06nn7sh21w','.eJxVTksOwiAQvUvXSmCktLh07xnIAIOtGmr4pAvj3S1JF7p8__fuDNYymZopmdl35-7UHX45i-5BsQn-jvG2MLfEkmbLmoXtambXxdPzsnv_CibM05bmCHwEAaQDiV4pkmIgLkWwpFQQpIUHdOSQa-Ba2jDqDfVSBj4gh1aaKNJK7QpwUEcBRxAbvWIs2bxqmymp0ucLu-1EbA:1xfc3c:KsRBkmMyx38oj64AxbicOg3r5kTkLMS6WHOB2BJ3L0s','2999-12-21 12:00:00');
INSERT INTO "django_session" VALUES('88rt2ga84g8pml9jhtb9eqnatclrw7su','.eJxVjjsOwjAQRO_imlhexziEkp4zRGvvmASQI-UjCsTdcaQU0M57M5q36nhd-m6dMXWDqLNq1eE3CxwfyBuQO-fbqOOYl2kIelP0Tmd9HQXPy-7-DfQ896WdTpGcDwYxRQ6CWpyrXRRwkrbxnoMhKimAxlF9RFvkGBJZYmvgyuiEjBe2K9ZYX5GtLKnPF5fYPwA:1xfc3c:La7C0pGT7nd_Uwac9tZ3H_mPltW4iqQV3FJXTsS5MY4','2999-12-21 12:00:00');
INSERT INTO "django_session" VALUES('87jup6u2e2a60ys7czliv8zaqh3z07ht','.eJxVjr0OwjAQg98lM43ujjRtGLvzDNUludACSqX-iAHx7jRSBxhtf7b8Vj1v69Bvi8z9GNVFndXp1_McHpJLEO-cb5MOU17n0euC6CNd9HWK8uwO9m9g4GXY28AELSGJS4K1tWKwETCYvFibUBxG4iCBwRE441PrdlUbk6BhoDI6S5aXlCsEZCukilB9vinPPbY:1xfc3c:do478gvn7iOBxDG3CKa5AZjempdPQCthrgptby0w60Y','2999-12-21 12:00:00');
CREATE TABLE "inbox_block" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" text NOT NULL, "created_at" datetime NOT NULL, "blocked_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_block_for_a_pair" UNIQUE ("player_id", "blocked_id"), CONSTRAINT "nobody_blocks_themselves" CHECK (NOT ("player_id" = ("blocked_id"))));
INSERT INTO "inbox_block" VALUES(1,'','2026-12-21 12:00:00',16,3);
CREATE TABLE "inbox_notice" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "url" varchar(200) NOT NULL, "stage" varchar(10) NOT NULL, "due_at" datetime NOT NULL, "failures" smallint unsigned NOT NULL CHECK ("failures" >= 0), "subscription_id" bigint NOT NULL, CONSTRAINT "one_notice_for_an_item" UNIQUE ("subscription_id", "url"));
INSERT INTO "inbox_notice" VALUES(1,'/races/jd39ymr7mttn/1/','new','2026-12-21 12:00:05',0,1);
INSERT INTO "inbox_notice" VALUES(2,'/versus/ujzq2yrnf7bk/','new','2026-12-21 12:00:05',0,1);
INSERT INTO "inbox_notice" VALUES(4,'/ex/pq5x4me22yas/','new','2026-12-21 12:00:05',0,1);
INSERT INTO "inbox_notice" VALUES(6,'/versus/challenge/e080d28c07c88cf68ed3/','new','2026-12-21 12:00:05',0,1);
INSERT INTO "inbox_notice" VALUES(7,'/clubs/1/events/6/','new','2026-12-21 12:00:05',0,1);
INSERT INTO "inbox_notice" VALUES(8,'/clubs/1/events/7/','new','2026-12-21 12:00:05',0,1);
INSERT INTO "inbox_notice" VALUES(9,'/clubs/1/events/8/','new','2026-12-21 12:00:05',0,1);
INSERT INTO "inbox_notice" VALUES(10,'/clubs/1/events/10/','new','2026-12-21 12:00:05',0,1);
INSERT INTO "inbox_notice" VALUES(11,'/versus/2zmkuksquuau/','new','2026-12-21 12:00:05',0,1);
CREATE TABLE "inbox_pushkey" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "private_pem" text NOT NULL);
INSERT INTO "inbox_pushkey" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgnwpi8dbB7Ure+50s
Rn2XBU1L7+Ag07AWdmB9Q63Y+cuhRANCAAR7yZLPadqMbXjDCnhKuxben7ZuvQdk
XBtn3qQMowgUvx9kMWBKvLFAICg5+kgVHnik00w54uIFjknusdDwhnpk
-----END PRIVATE KEY-----
');
CREATE TABLE "inbox_subscription" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "session_key" varchar(40) NOT NULL UNIQUE, "endpoint" varchar(2000) NOT NULL UNIQUE, "service" varchar(20) NOT NULL, "public_key" varchar(100) NOT NULL, "auth_secret" varchar(30) NOT NULL, "language" varchar(35) NOT NULL, "site_host" text NOT NULL, "created_at" datetime NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "inbox_subscription" VALUES(1,'tvy0v3qxvo53iixmclhmwo06nn7sh21w','https://push.invalid/sample','Sample','BJDqxEffGzLhvSCjRbUetMid9jcMEBUO15xVTLSl5MOLnXhMLr6T4mdiwM2mMEg6FzSYcIjmK5vAThWR1Zj66qY','WXvSs41EJp_sd6mlSqV3Eg','en','testserver','2026-12-21 12:00:00',3);
CREATE TABLE "lobby_offer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "token" varchar(20) NOT NULL UNIQUE, "minutes" smallint unsigned NOT NULL CHECK ("minutes" >= 0), "rated" bool NOT NULL, "private" bool NOT NULL, "created_at" datetime NOT NULL, "expires_at" datetime NOT NULL, "match_id" varchar(12) NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "game" varchar(16) NOT NULL, "watchable" bool NOT NULL, "declined" bool NOT NULL, "recipient_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "lobby_offer" VALUES(1,'c059684827ed24a448bd',10,0,1,'2026-12-21 12:00:00','2026-12-22 12:00:00',NULL,'ex',1,0,NULL,11);
INSERT INTO "lobby_offer" VALUES(2,'e080d28c07c88cf68ed3',1440,0,1,'2026-12-21 12:00:00','2027-01-04 12:00:00',NULL,'versus',0,0,3,15);
INSERT INTO "lobby_offer" VALUES(3,'bf4d90af0026d0b0ec51',10080,0,1,'2026-12-21 12:00:00','2027-01-04 12:00:00',NULL,'ex',0,0,NULL,3);
CREATE TABLE "matches_checkpoint" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "version" integer unsigned NOT NULL CHECK ("version" >= 0), "position" text NOT NULL CHECK ((JSON_VALID("position") OR "position" IS NULL)), "clocks" text NOT NULL CHECK ((JSON_VALID("clocks") OR "clocks" IS NULL)), "scores" text NOT NULL CHECK ((JSON_VALID("scores") OR "scores" IS NULL)), "match_id" varchar(12) NOT NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "matches_checkpoint" VALUES(1,100,'{"seed": "edad7db50ac696176078dff49d1a2a60", "board": [16, 32, 4, 4, 2, 16, 128, 0, 0, 8, 16, 0, 2, 0, 2, 0], "turn": 0, "scores": [304, 708], "slides_made": 100, "result": null, "format": 1}','[180000, 180000]','[304, 708]','rhfdddvcew4f');
CREATE TABLE "matches_connection" ("id" varchar(32) NOT NULL PRIMARY KEY, "server" varchar(32) NOT NULL, "player_id" bigint NOT NULL, "topic" varchar(64) NOT NULL);
CREATE TABLE "matches_heartbeat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "beat_at" bigint NOT NULL, "downtime" bigint NOT NULL);
INSERT INTO "matches_heartbeat" VALUES(1,1797854400000,3455989104);
CREATE TABLE "matches_match" ("id" varchar(12) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "private" bool NOT NULL, "rated" bool NOT NULL, "minutes" smallint unsigned NOT NULL CHECK ("minutes" >= 0), "seed" varchar(64) NOT NULL, "first" smallint unsigned NOT NULL CHECK ("first" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "deadline" bigint NULL, "ended_at" datetime NULL, "reason" varchar(10) NOT NULL, "winner" smallint unsigned NULL CHECK ("winner" >= 0), "state" text NOT NULL CHECK ((JSON_VALID("state") OR "state" IS NULL)), "actions" text NOT NULL, "game" varchar(16) NOT NULL, "unrated_because" varchar(12) NOT NULL, "hints" bool NOT NULL, "inherited" integer unsigned NOT NULL CHECK ("inherited" >= 0), "open_scores" bool NOT NULL, "watchable" bool NOT NULL, "ended_early" bool NOT NULL, "takeover_turn" integer unsigned NULL CHECK ("takeover_turn" >= 0), "unplayed" bool NOT NULL, "league_url" varchar(100) NOT NULL);
INSERT INTO "matches_match" VALUES('kxgadas72ahp','2026-11-11 12:00:17.641771',1,0,1440,'431c61c75570b9250ed2b46f284e174e',0,1,1,NULL,'2026-11-11 12:00:17.656429','resigned',0,'{"id":"kxgadas72ahp","game":"versus","position":{"seed":"431c61c75570b9250ed2b46f284e174e","board":[0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0],"turn":0,"scores":[0,0],"slides_made":0,"result":{"winner":0,"reason":"resigned"},"format":1},"clocks":[86400000,86400000],"lapses_at":1794398410896,"away_since":[1794398410896,1794398410896],"bot":"","bot_seat":1,"has_clock":true,"days":1,"open_scores":false,"hints":false,"is_pinged":false,"version":1,"revision":1,"running_since":1794398410896,"acted":[false,false],"turns":[0,0],"recent":[],"result":[0,"resigned"],"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 1 resign
','versus','',0,0,0,0,0,NULL,0,'/clubs/1/events/5/');
INSERT INTO "matches_match" VALUES('zcxcermgnyy7','2026-11-11 12:00:17.685009',1,0,1440,'0b888134fdbb20dbd388bfe419f43bee',0,1,2,NULL,'2026-11-11 12:00:17.691748','resigned',0,'{"id":"zcxcermgnyy7","game":"versus","position":{"seed":"0b888134fdbb20dbd388bfe419f43bee","board":[0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0],"turn":0,"scores":[0,0],"slides_made":0,"result":{"winner":0,"reason":"resigned"},"format":1},"clocks":[86400000,86400000],"lapses_at":1794398410896,"away_since":[1794398410896,1794398410896],"bot":"","bot_seat":1,"has_clock":true,"days":1,"open_scores":false,"hints":false,"is_pinged":false,"version":1,"revision":2,"running_since":1794398410896,"acted":[false,false],"turns":[0,0],"recent":[],"result":[0,"resigned"],"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":1,"format":2}','0 1 resign
','versus','',0,0,0,0,0,NULL,0,'/clubs/1/events/5/');
INSERT INTO "matches_match" VALUES('rhfdddvcew4f','2026-12-21 12:00:00',0,1,3,'edad7db50ac696176078dff49d1a2a60',0,140,142,NULL,'2026-12-21 12:00:00','locked',1,'{"id":"rhfdddvcew4f","game":"versus","position":{"seed":"edad7db50ac696176078dff49d1a2a60","board":[2,4,128,2,16,2,64,4,4,64,4,8,2,4,8,2],"turn":0,"scores":[408,1032],"slides_made":140,"result":{"winner":1,"reason":"locked"},"format":1},"clocks":[180000,180000],"lapses_at":1794398455896,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"days":0,"open_scores":false,"hints":false,"is_pinged":false,"version":140,"revision":142,"running_since":1794398410896,"acted":[true,true],"turns":[70,70],"recent":[[1,[2,4,128,2,16,2,64,4,4,64,4,8,2,2,8,2],"slide right"]],"result":[1,"locked"],"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 slide left
0 1 slide down
0 0 slide down
0 1 slide right
0 0 slide right
0 1 slide up
0 0 slide left
0 1 slide right
0 0 slide down
0 1 slide right
0 0 slide left
0 1 slide down
0 0 slide up
0 1 slide left
0 0 slide down
0 1 slide right
0 0 slide left
0 1 slide down
0 0 slide up
0 1 slide left
0 0 slide up
0 1 slide right
0 0 slide up
0 1 slide up
0 0 slide right
0 1 slide up
0 0 slide right
0 1 slide left
0 0 slide down
0 1 slide left
0 0 slide left
0 1 slide down
0 0 slide down
0 1 slide up
0 0 slide up
0 1 slide left
0 0 slide left
0 1 slide right
0 0 slide down
0 1 slide left
0 0 slide down
0 1 slide left
0 0 slide down
0 1 slide right
0 0 slide down
0 1 slide right
0 0 slide right
0 1 slide up
0 0 slide down
0 1 slide right
0 0 slide left
0 1 slide right
0 0 slide left
0 1 slide down
0 0 slide down
0 1 slide right
0 0 slide down
0 1 slide up
0 0 slide right
0 1 slide up
0 0 slide left
0 1 slide left
0 0 slide down
0 1 slide left
0 0 slide right
0 1 slide down
0 0 slide right
0 1 slide up
0 0 slide up
0 1 slide right
0 0 slide up
0 1 slide left
0 0 slide left
0 1 slide left
0 0 slide right
0 1 slide up
0 0 slide left
0 1 slide down
0 0 slide right
0 1 slide up
0 0 slide right
0 1 slide left
0 0 slide up
0 1 slide left
0 0 slide right
0 1 slide down
0 0 slide right
0 1 slide down
0 0 slide down
0 1 slide left
0 0 slide right
0 1 slide down
0 0 slide left
0 1 slide up
0 0 slide up
0 1 slide right
0 0 slide left
0 1 slide up
0 0 slide up
0 1 slide up
0 0 slide left
0 1 slide right
0 0 slide up
0 1 slide left
0 0 slide left
0 1 slide left
0 0 slide right
0 1 slide down
0 0 slide left
0 1 slide down
0 0 slide left
0 1 slide right
0 0 slide up
0 1 slide left
0 0 slide left
0 1 slide right
0 0 slide up
0 1 slide up
0 0 slide left
0 1 slide down
0 0 slide right
0 1 slide down
0 0 slide right
0 1 slide up
0 0 slide down
0 1 slide right
0 0 slide right
0 1 slide up
0 0 slide down
0 1 slide left
0 0 slide right
0 1 slide left
0 0 slide left
0 1 slide up
0 0 slide left
0 1 slide down
0 0 slide right
0 1 slide up
0 0 slide down
0 1 slide right
','versus','',0,0,0,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('p9kdfy5mufgi','2026-12-21 12:00:00',1,0,3,'0f5eb7950926d7373716218cac6a7b5f',1,77,78,NULL,'2026-12-21 12:00:00','locked',1,'{"id":"p9kdfy5mufgi","game":"versus","position":{"seed":"0f5eb7950926d7373716218cac6a7b5f","board":[2,8,2,8,4,64,4,2,16,8,16,4,2,32,4,2],"turn":0,"scores":[216,352],"slides_made":77,"result":{"winner":1,"reason":"locked"},"format":1},"clocks":[180000,180000],"lapses_at":1794484810896,"away_since":[null,null],"bot":"easy","bot_seat":1,"has_clock":true,"days":0,"open_scores":true,"hints":true,"is_pinged":false,"version":77,"revision":78,"running_since":1794398410896,"acted":[true,true],"turns":[38,39],"recent":[[1,[8,2,8,0,4,64,4,2,16,8,16,4,2,32,4,2],"slide right"]],"result":[1,"locked"],"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 1 slide down
0 0 slide down
0 1 slide down
0 0 slide up
0 1 slide down
0 0 slide down
0 1 slide up
0 0 slide down
0 1 slide left
0 0 slide down
0 1 slide up
0 0 slide down
0 1 slide right
0 0 slide down
0 1 slide left
0 0 slide up
0 1 slide up
0 0 slide down
0 1 slide left
0 0 slide down
0 1 slide right
0 0 slide up
0 1 slide up
0 0 slide right
0 1 slide left
0 0 slide down
0 1 slide left
0 0 slide left
0 1 slide down
0 0 slide down
0 1 slide right
0 0 slide left
0 1 slide down
0 0 slide down
0 1 slide down
0 0 slide left
0 1 slide left
0 0 slide left
0 1 slide up
0 0 slide down
0 1 slide left
0 0 slide right
0 1 slide right
0 0 slide left
0 1 slide down
0 0 slide up
0 1 slide left
0 0 slide down
0 1 slide down
0 0 slide up
0 1 slide left
0 0 slide right
0 1 slide up
0 0 slide left
0 1 slide left
0 0 slide down
0 1 slide up
0 0 slide up
0 1 slide left
0 0 slide down
0 1 slide down
0 0 slide right
0 1 slide up
0 0 slide down
0 1 slide up
0 0 slide right
0 1 slide down
0 0 slide up
0 1 slide up
0 0 slide right
0 1 slide down
0 0 slide down
0 1 slide up
0 0 slide left
0 1 slide up
0 0 slide down
0 1 slide right
','versus','',1,0,1,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('2mhvx785g67y','2026-12-21 12:00:00',0,1,10,'9cf1d92a777d60c96ad57a15941ca0af',0,356,358,NULL,'2026-12-21 12:00:00','win_card',1,'{"id":"2mhvx785g67y","game":"ex","position":{"format":1,"board":[0,0,0,8,4,0,2,64,0],"shop":{"energy1":2,"energy2":3,"energy3":1,"move1":4,"move2":0,"tile2":7,"tile4":1,"tile8":5,"swap":4,"remove":2,"points200":4,"draw2":0,"reduce":1,"win":0},"turn":1,"energy":6,"moves":1,"players":[{"hand":["energy1","energy1","energy1","tile4","move2"],"deck":["move2","move2","reduce","tile4","tile2","energy1","move2","energy1","energy1","energy1","energy1","tile4","energy1","move1","energy1","move1","tile8","energy1","tile4","tile2","energy1","move1","energy1","tile4","tile2"],"discard":[],"in_play":[],"score":300},{"hand":[],"deck":["energy2","energy3","energy1","energy1","energy1","energy2","move1","energy1","energy3","energy2","tile2","energy1","energy3","tile2","move1"],"discard":["win"],"in_play":["energy3","energy2","draw2","draw2","energy1","draw2","energy3","draw2","move1","energy3","energy2","energy1","energy3"],"score":36}],"result":{"winner":1,"reason":"win_card"},"seed":"9cf1d92a777d60c96ad57a15941ca0af","shuffles":[7,14],"card_points":[32,0],"purchase_points":[0,0]},"clocks":[600000,600000],"lapses_at":1794398455896,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"days":0,"open_scores":false,"hints":false,"is_pinged":false,"version":356,"revision":358,"running_since":1794398410896,"acted":[true,true],"turns":[21,20],"recent":[[0,[0,0,0,8,0,4,2,32,32],"play energy1"],[0,[0,0,0,8,0,4,2,32,32],"play energy1"],[0,[0,0,0,8,0,4,2,32,32],"play move1"],[0,[0,0,0,8,0,4,2,32,32],"play energy1"],[0,[0,0,0,8,0,4,2,32,32],"play energy1"],[0,[0,0,0,8,0,4,2,32,32],"slide left"],[0,[0,0,0,8,4,0,2,64,0],"buy tile4"],[0,[0,0,0,8,4,0,2,64,0],"end"],[1,[0,0,0,8,4,0,2,64,0],"play energy3"],[1,[0,0,0,8,4,0,2,64,0],"play energy2"],[1,[0,0,0,8,4,0,2,64,0],"play draw2"],[1,[0,0,0,8,4,0,2,64,0],"play draw2"],[1,[0,0,0,8,4,0,2,64,0],"play energy1"],[1,[0,0,0,8,4,0,2,64,0],"play draw2"],[1,[0,0,0,8,4,0,2,64,0],"play energy3"],[1,[0,0,0,8,4,0,2,64,0],"play draw2"],[1,[0,0,0,8,4,0,2,64,0],"play move1"],[1,[0,0,0,8,4,0,2,64,0],"play energy3"],[1,[0,0,0,8,4,0,2,64,0],"play energy2"],[1,[0,0,0,8,4,0,2,64,0],"play energy1"],[1,[0,0,0,8,4,0,2,64,0],"play energy3"],[1,[0,0,0,8,4,0,2,64,0],"buy win"]],"result":[1,"win_card"],"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 buy reduce
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 buy draw2
0 1 end
0 0 play energy1
0 0 play move1
0 0 play energy1
0 0 play tile2 0
0 0 play tile2 3
0 0 slide left
0 0 buy move1
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play move1
0 1 slide up
0 1 end
0 0 play energy1
0 0 play move1
0 0 play energy1
0 0 play energy1
0 0 play tile2 1
0 0 buy move2
0 0 end
0 1 play energy1
0 1 play move1
0 1 play energy1
0 1 play energy1
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play move1
0 0 play tile2 2
0 0 slide left
0 0 buy tile2
0 0 end
0 1 play energy1
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 buy draw2
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play move1
0 0 play energy1
0 0 play tile2 2
0 0 buy move2
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play move1
0 1 play tile2 5
0 1 play tile2 3
0 1 slide left
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 buy tile4
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 buy draw2
0 1 end
0 0 play move2
0 0 play move1
0 0 play move2
0 0 slide down
0 0 slide left
0 0 play tile2 1
0 0 slide up
0 0 play tile2 2
0 0 slide down
0 0 slide up
0 0 end
0 1 play energy1
0 1 play move1
0 1 play energy1
0 1 play tile2 5
0 1 play tile2 3
0 1 slide left
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play tile4 4
0 0 buy move2
0 0 end
0 1 play draw2
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play draw2
0 1 play energy1
0 1 play move1
0 1 play tile2 5
0 1 slide up
0 1 buy draw2
0 1 end
0 0 play move1
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play tile2 4
0 0 buy move2
0 0 end
0 1 play energy1
0 1 play move1
0 1 play energy1
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 play tile2 5
0 1 slide left
0 1 buy energy2
0 1 end
0 0 play energy1
0 0 play move2
0 0 play energy1
0 0 play move2
0 0 play energy1
0 0 slide left
0 0 slide down
0 0 slide left
0 0 slide down
0 0 buy energy1
0 0 end
0 1 play draw2
0 1 play energy1
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 play move1
0 1 play tile2 0
0 1 play tile2 1
0 1 slide left
0 1 buy energy2
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play move2
0 0 play tile4 1
0 0 slide left
0 0 buy energy1
0 0 end
0 1 play energy2
0 1 play energy1
0 1 play energy1
0 1 play draw2
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 buy energy2
0 1 end
0 0 play move2
0 0 play energy1
0 0 play move1
0 0 play energy1
0 0 play tile2 1
0 0 buy energy1
0 0 end
0 1 play move1
0 1 play draw2
0 1 play energy2
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 buy energy3
0 1 end
0 0 play move1
0 0 play energy1
0 0 play energy1
0 0 play tile2 2
0 0 play tile2 3
0 0 slide left
0 0 buy energy1
0 0 end
0 1 play energy2
0 1 play energy1
0 1 play energy2
0 1 play draw2
0 1 play energy1
0 1 play tile2 4
0 1 buy energy2
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play move2
0 0 play energy1
0 0 play move1
0 0 slide left
0 0 slide up
0 0 slide right
0 0 buy tile4
0 0 end
0 1 play draw2
0 1 play draw2
0 1 play energy2
0 1 play draw2
0 1 play move1
0 1 play energy1
0 1 play draw2
0 1 play energy2
0 1 play energy1
0 1 play energy1
0 1 play energy3
0 1 play energy1
0 1 buy move1
0 1 buy energy3
0 1 end
0 0 play energy1
0 0 play move2
0 0 play energy1
0 0 play tile4 3
0 0 play tile2 0
0 0 slide left
0 0 buy energy1
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play energy2
0 1 play energy1
0 1 play energy2
0 1 buy energy3
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play move2
0 0 buy tile8
0 0 end
0 1 play draw2
0 1 play move1
0 1 play energy2
0 1 play energy1
0 1 play energy2
0 1 play draw2
0 1 play energy1
0 1 play energy2
0 1 buy energy3
0 1 end
0 0 play move2
0 0 play energy1
0 0 play move2
0 0 play tile4 2
0 0 slide right
0 0 slide down
0 0 buy move1
0 0 end
0 1 play draw2
0 1 play energy1
0 1 play energy3
0 1 play energy3
0 1 play move1
0 1 play draw2
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 buy energy3
0 1 end
0 0 play move2
0 0 play move1
0 0 play energy1
0 0 play tile2 0
0 0 play tile2 1
0 0 slide left
0 0 slide left
0 0 slide down
0 0 buy energy1
0 0 end
0 1 play energy3
0 1 play energy2
0 1 play energy1
0 1 play energy1
0 1 buy energy3
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play tile4 5
0 0 buy tile4
0 0 end
0 1 play move1
0 1 play energy1
0 1 play energy3
0 1 play energy1
0 1 buy move1
0 1 buy energy2
0 1 end
0 0 play move2
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 slide right
0 0 play tile8 0
0 0 slide down
0 0 buy tile4
0 0 end
0 1 play energy3
0 1 play energy1
0 1 play energy2
0 1 play energy1
0 1 play energy2
0 1 buy energy3
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play move1
0 0 play energy1
0 0 play energy1
0 0 slide left
0 0 buy tile4
0 0 end
0 1 play energy3
0 1 play energy2
0 1 play draw2
0 1 play draw2
0 1 play energy1
0 1 play draw2
0 1 play energy3
0 1 play draw2
0 1 play move1
0 1 play energy3
0 1 play energy2
0 1 play energy1
0 1 play energy3
0 1 buy win
','ex','',0,0,0,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('vsuvta8r2ypu','2026-12-21 12:00:00',1,0,10,'9bd38be887f1bb5f5cdf31df88d7ebb8',1,146,147,NULL,'2026-12-21 12:00:00','locked',1,'{"id":"vsuvta8r2ypu","game":"ex","position":{"format":1,"board":[8,4,2,4,8,4,32,4,2],"shop":{"energy1":5,"energy2":5,"energy3":8,"move1":7,"move2":2,"move3":4,"all_rounder":4,"tile2":8,"tile4":0,"multiply":1,"remove":2,"points40":7,"draw1":3,"reduce":1},"turn":0,"energy":1,"moves":0,"players":[{"hand":["points40","tile4"],"deck":["tile4","energy1","energy1","draw1","tile2","energy1","energy1","move1","energy1"],"discard":["energy1","energy1","energy1","energy2","energy1","tile4","reduce"],"in_play":["energy1","tile4","tile2"],"score":76},{"hand":["move1","energy2","energy1","energy1","energy1"],"deck":["move2","move2","tile2","move1","energy1"],"discard":["energy2","energy1","tile4","multiply","tile2","energy1","energy1","tile4","multiply","multiply"],"in_play":[],"score":116}],"result":{"winner":1,"reason":"locked"},"seed":"9bd38be887f1bb5f5cdf31df88d7ebb8","shuffles":[4,4],"card_points":[20,16],"purchase_points":[40,0]},"clocks":[600000,600000],"lapses_at":1794484810896,"away_since":[null,null],"bot":"easy","bot_seat":1,"has_clock":true,"days":0,"open_scores":true,"hints":true,"is_pinged":false,"version":146,"revision":147,"running_since":1794398410896,"acted":[true,true],"turns":[10,11],"recent":[[1,[8,4,2,4,0,0,32,4,0],"play energy1"],[1,[8,4,2,4,0,0,32,4,0],"play energy1"],[1,[8,4,2,4,0,0,32,4,0],"play tile4 4"],[1,[8,4,2,4,4,0,32,4,0],"play multiply 4"],[1,[8,4,2,4,8,0,32,4,0],"end"],[0,[8,4,2,4,8,0,32,4,0],"play energy1"],[0,[8,4,2,4,8,0,32,4,0],"play tile4 5"],[0,[8,4,2,4,8,4,32,4,0],"play tile2 8"]],"result":[1,"locked"],"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 1 play energy1
0 1 play energy1
0 1 play move1
0 1 play energy1
0 1 buy move2
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play tile2 0
0 0 buy energy2
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 buy energy2
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play move1
0 0 play energy1
0 0 play tile2 1
0 0 slide right
0 0 buy tile4
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play move1
0 1 play energy1
0 1 slide up
0 1 buy multiply
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play tile4 0
0 0 play tile2 7
0 0 buy energy1
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play move2
0 1 play energy1
0 1 play energy1
0 1 buy energy2
0 1 end
0 0 play energy1
0 0 play energy2
0 0 play energy1
0 0 play energy1
0 0 play tile2 1
0 0 buy reduce
0 0 end
0 1 play energy2
0 1 play energy1
0 1 play energy2
0 1 buy multiply
0 1 buy tile4
0 1 end
0 0 play move1
0 0 play energy1
0 0 play energy1
0 0 play energy2
0 0 slide up
0 0 buy points40
0 0 end
0 1 play move1
0 1 play energy1
0 1 play energy1
0 1 play move2
0 1 slide left
0 1 slide left
0 1 buy tile4
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play tile4 1
0 0 play tile2 2
0 0 buy tile4
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 play tile4 3
0 1 buy move2
0 1 buy move1
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play tile2 4
0 0 play tile2 5
0 0 buy tile4
0 0 end
0 1 play energy1
0 1 play energy2
0 1 play energy1
0 1 buy multiply
0 1 end
0 0 play energy1
0 0 play energy2
0 0 play move1
0 0 play energy1
0 0 slide right
0 0 buy draw1
0 0 end
0 1 play energy1
0 1 play move2
0 1 play move1
0 1 play tile4 8
0 1 slide down
0 1 slide left
0 1 play tile2 4
0 1 slide left
0 1 end
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play tile4 0
0 0 buy tile4
0 0 end
0 1 play energy2
0 1 play energy1
0 1 play tile4 1
0 1 play multiply 0
0 1 play tile2 2
0 1 end
0 0 play energy1
0 0 play energy2
0 0 play energy1
0 0 play tile4 7
0 0 buy energy1
0 0 buy energy1
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play tile4 4
0 1 play multiply 4
0 1 end
0 0 play energy1
0 0 play tile4 5
0 0 play tile2 8
','ex','',1,0,1,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('scifi88i37ui','2026-12-21 12:00:00',1,0,10,'2904040df570543c701f2d97ed9c64af',0,1,3,NULL,'2026-12-21 12:00:00','called_off',NULL,'{"id":"scifi88i37ui","game":"ex","position":{"format":1,"board":[0,2,2,0,0,0,0,0,0],"shop":{"energy1":8,"energy2":8,"energy3":8,"move1":8,"move2":4,"move3":4,"move_energy":4,"all_rounder":4,"tile2":8,"tile4":6,"multiply":4,"divide":4,"remove":2,"points200":4},"turn":0,"energy":0,"moves":0,"players":[{"hand":["energy1","energy1","energy1","tile2","energy1"],"deck":["move1","tile2","energy1","energy1","energy1"],"discard":[],"in_play":[],"score":0},{"hand":["energy1","energy1","move1","tile2","energy1"],"deck":["energy1","tile2","energy1","energy1","energy1"],"discard":[],"in_play":[],"score":0}],"result":null,"seed":"2904040df570543c701f2d97ed9c64af","shuffles":[0,0],"card_points":[0,0],"purchase_points":[0,0]},"clocks":[600000,600000],"lapses_at":1794398710896,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"days":0,"open_scores":false,"hints":false,"is_pinged":false,"version":1,"revision":3,"running_since":1794398410896,"acted":[false,false],"turns":[0,0],"recent":[],"result":[null,"called_off"],"result_seen_by":[],"blamed":1,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 1 call off
','ex','',0,0,0,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('2pcjbhc3q8wd','2026-12-21 12:00:00',0,0,30,'93d67b9566246cc884aa6cdb1cc6fd16',0,2,4,1794400210896,NULL,'',NULL,'{"id":"2pcjbhc3q8wd","game":"ex","position":{"format":1,"board":[0,0,0,0,0,0,0,2,2],"shop":{"energy1":8,"energy2":8,"energy3":8,"move1":8,"move2":4,"move3":4,"move_energy":4,"tile2":8,"tile4":6,"points40":8,"draw1":4,"draw_energy":4,"draw2":4,"reduce":2},"turn":0,"energy":0,"moves":0,"players":[{"hand":["energy1","energy1","energy1","energy1","tile2"],"deck":[],"discard":["move1","energy1","energy1","tile2","energy1"],"in_play":[],"score":0},{"hand":["energy1","energy1","energy1","move1","energy1"],"deck":[],"discard":["energy1","energy1","tile2","tile2","energy1"],"in_play":[],"score":0}],"result":null,"seed":"93d67b9566246cc884aa6cdb1cc6fd16","shuffles":[0,0],"card_points":[0,0],"purchase_points":[0,0]},"clocks":[1800000,1800000],"lapses_at":1794398455896,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"days":0,"open_scores":false,"hints":false,"is_pinged":false,"version":2,"revision":4,"running_since":1794398410896,"acted":[true,true],"turns":[1,1],"recent":[[1,[0,0,0,0,0,0,0,2,2],"end"]],"result":null,"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 end
0 1 end
','ex','',0,0,0,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('zwp4k3iubygj','2026-12-21 12:00:00',0,0,10,'5540dd51fefe1f9b1e9b774d93b69010',0,2,4,1794399010896,NULL,'',NULL,'{"id":"zwp4k3iubygj","game":"versus","position":{"seed":"5540dd51fefe1f9b1e9b774d93b69010","board":[2,4,2,0,0,0,0,0,0,0,0,0,0,0,0,0],"turn":0,"scores":[4,0],"slides_made":2,"result":null,"format":1},"clocks":[600000,600000],"lapses_at":1794398455896,"away_since":[null,null],"bot":"","bot_seat":1,"has_clock":true,"days":0,"open_scores":false,"hints":false,"is_pinged":false,"version":2,"revision":4,"running_since":1794398410896,"acted":[true,true],"turns":[1,1],"recent":[[1,[0,4,0,0,2,0,0,0,0,0,0,0,0,0,0,0],"slide up"]],"result":null,"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 slide up
0 1 slide up
','versus','',0,0,0,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('6jfrmqc3byte','2026-12-21 12:00:00',1,0,0,'9cf1d92a777d60c96ad57a15941ca0af',0,11,2,1794398413896,NULL,'',NULL,'{"id":"6jfrmqc3byte","game":"ex","position":{"format":1,"board":[0,0,2,0,2,0,0,0,0],"shop":{"energy1":8,"energy2":8,"energy3":8,"move1":8,"move2":4,"tile2":8,"tile4":6,"tile8":6,"swap":4,"remove":2,"points200":4,"draw2":4,"reduce":1,"win":1},"turn":0,"energy":0,"moves":0,"players":[{"hand":["tile2","energy1","tile2","move1","energy1"],"deck":[],"discard":["reduce","energy1","energy1","energy1","energy1","energy1"],"in_play":[],"score":0},{"hand":["energy1","energy1","tile2","move1","tile2"],"deck":[],"discard":["energy1","energy1","energy1","energy1","energy1"],"in_play":[],"score":0}],"result":null,"seed":"9cf1d92a777d60c96ad57a15941ca0af","shuffles":[0,0],"card_points":[0,0],"purchase_points":[0,0]},"clocks":[600000,600000],"lapses_at":1794484810896,"away_since":[null,null],"bot":"hard","bot_seat":0,"has_clock":false,"days":0,"open_scores":true,"hints":true,"is_pinged":false,"version":11,"revision":2,"running_since":1794398410896,"acted":[false,true],"turns":[1,1],"recent":[[1,[0,0,2,0,2,0,0,0,0],"end"]],"result":null,"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 play energy1
0 0 buy reduce
0 0 end
0 1 play energy1
0 1 play energy1
0 1 play energy1
0 1 end
','ex','',1,10,1,0,0,2,0,'');
INSERT INTO "matches_match" VALUES('2tbyjpgqr5ke','2026-12-21 12:00:00',1,0,0,'8385dbd7331545f59432aa4046f40ac8',1,0,0,1794484810896,NULL,'',NULL,'{"id": "2tbyjpgqr5ke", "game": "versus", "position": {"seed": "8385dbd7331545f59432aa4046f40ac8", "board": [0, 0, 0, 0, 0, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0], "turn": 1, "scores": [0, 0], "slides_made": 0, "result": null, "format": 1}, "clocks": [600000, 600000], "lapses_at": 1794484810896, "away_since": [1794398410896, null], "bot": "medium", "bot_seat": 1, "has_clock": false, "days": 0, "open_scores": false, "hints": false, "is_pinged": false, "version": 0, "revision": 0, "running_since": null, "acted": [false, false], "turns": [0, 0], "recent": [], "result": null, "result_seen_by": [], "blamed": null, "rematch_by": null, "rematch_declined_by": null, "rematch": "", "player_changes": 0, "format": 2}','','versus','',0,0,0,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('ujzq2yrnf7bk','2026-12-21 12:00:00',1,0,4320,'2cad0f26903fdd5290126569bfa25cfb',0,2,2,1794657610896,NULL,'',NULL,'{"id":"ujzq2yrnf7bk","game":"versus","position":{"seed":"2cad0f26903fdd5290126569bfa25cfb","board":[0,4,0,2,0,0,0,0,0,0,0,0,2,0,0,0],"turn":0,"scores":[0,4],"slides_made":2,"result":null,"format":1},"clocks":[259200000,259200000],"lapses_at":1794398410896,"away_since":[1794398410896,1794398410896],"bot":"","bot_seat":1,"has_clock":true,"days":3,"open_scores":false,"hints":false,"is_pinged":false,"version":2,"revision":2,"running_since":1794398410896,"acted":[true,true],"turns":[1,1],"recent":[[1,[0,2,0,2,0,0,0,0,0,2,0,0,0,0,0,0],"slide up"]],"result":null,"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 slide up
0 1 slide up
','versus','',0,0,0,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('pq5x4me22yas','2026-12-21 12:00:00',1,0,4320,'760893c3db2697d768f67c4e3d4bfb5a',0,2,2,1794657610896,NULL,'',NULL,'{"id":"pq5x4me22yas","game":"ex","position":{"format":1,"board":[0,0,0,2,0,0,0,2,0],"shop":{"energy1":8,"energy2":8,"energy3":8,"move1":8,"move2":4,"move3":4,"all_rounder":4,"tile2":8,"tile4":6,"multiply":4,"divide":4,"swap":4,"points200":4,"draw_energy":4},"turn":0,"energy":0,"moves":0,"players":[{"hand":["energy1","tile2","energy1","energy1","tile2"],"deck":[],"discard":["energy1","energy1","energy1","move1","energy1"],"in_play":[],"score":0},{"hand":["energy1","energy1","energy1","energy1","energy1"],"deck":[],"discard":["tile2","tile2","energy1","energy1","move1"],"in_play":[],"score":0}],"result":null,"seed":"760893c3db2697d768f67c4e3d4bfb5a","shuffles":[0,0],"card_points":[0,0],"purchase_points":[0,0]},"clocks":[259200000,259200000],"lapses_at":1794398410896,"away_since":[1794398410896,1794398410896],"bot":"","bot_seat":1,"has_clock":true,"days":3,"open_scores":false,"hints":false,"is_pinged":false,"version":2,"revision":2,"running_since":1794398410896,"acted":[true,true],"turns":[1,1],"recent":[[1,[0,0,0,2,0,0,0,2,0],"end"]],"result":null,"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 end
0 1 end
','ex','',0,0,0,0,0,NULL,0,'');
INSERT INTO "matches_match" VALUES('2zmkuksquuau','2026-12-21 12:00:00',1,0,1440,'92ef43f6db38f82e9882d1c4c0198796',0,2,2,1794484810896,NULL,'',NULL,'{"id":"2zmkuksquuau","game":"versus","position":{"seed":"92ef43f6db38f82e9882d1c4c0198796","board":[0,0,4,2,0,0,0,0,0,2,0,0,0,0,0,0],"turn":0,"scores":[4,0],"slides_made":2,"result":null,"format":1},"clocks":[86400000,86400000],"lapses_at":1794398410896,"away_since":[1794398410896,1794398410896],"bot":"","bot_seat":1,"has_clock":true,"days":1,"open_scores":false,"hints":false,"is_pinged":false,"version":2,"revision":2,"running_since":1794398410896,"acted":[true,true],"turns":[1,1],"recent":[[1,[4,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0],"slide right"]],"result":null,"result_seen_by":[],"blamed":null,"rematch_by":null,"rematch_declined_by":null,"rematch":"","player_changes":0,"format":2}','0 0 slide up
0 1 slide right
','versus','',0,0,0,0,0,NULL,0,'/clubs/1/events/10/');
CREATE TABLE "matches_seat" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" smallint unsigned NOT NULL CHECK ("number" >= 0), "bot" varchar(6) NOT NULL, "engaged" bool NOT NULL, "opened" bool NOT NULL, "ended_at" datetime NULL, "outcome" varchar(10) NOT NULL, "score" integer unsigned NULL CHECK ("score" >= 0), "match_id" varchar(12) NOT NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "rematch_offered" bool NOT NULL, "awaited" bool NOT NULL, "alias" text NOT NULL, "has_alias" bool NOT NULL, CONSTRAINT "one_player_a_seat" UNIQUE ("match_id", "number"));
INSERT INTO "matches_seat" VALUES(1,0,'',0,0,'2026-11-11 12:00:17.656429','won',0,'kxgadas72ahp',3,0,1,'Evi',1);
INSERT INTO "matches_seat" VALUES(2,1,'',0,0,'2026-11-11 12:00:17.656429','lost',0,'kxgadas72ahp',5,0,1,'=1+1',1);
INSERT INTO "matches_seat" VALUES(3,1,'',0,0,'2026-11-11 12:00:17.691748','lost',0,'zcxcermgnyy7',3,0,1,'Evi',1);
INSERT INTO "matches_seat" VALUES(4,0,'',0,0,'2026-11-11 12:00:17.691748','won',0,'zcxcermgnyy7',6,0,1,'',1);
INSERT INTO "matches_seat" VALUES(5,0,'',0,0,'2026-12-21 12:00:00','lost',408,'rhfdddvcew4f',1,0,0,'',0);
INSERT INTO "matches_seat" VALUES(6,1,'',0,0,'2026-12-21 12:00:00','won',1032,'rhfdddvcew4f',2,0,0,'',0);
INSERT INTO "matches_seat" VALUES(7,0,'',0,0,'2026-12-21 12:00:00','lost',216,'p9kdfy5mufgi',1,0,0,'',0);
INSERT INTO "matches_seat" VALUES(8,1,'easy',0,0,'2026-12-21 12:00:00','won',352,'p9kdfy5mufgi',NULL,0,0,'',0);
INSERT INTO "matches_seat" VALUES(9,0,'',0,0,'2026-12-21 12:00:00','lost',300,'2mhvx785g67y',1,0,0,'',0);
INSERT INTO "matches_seat" VALUES(10,1,'',0,0,'2026-12-21 12:00:00','won',36,'2mhvx785g67y',2,0,0,'',0);
INSERT INTO "matches_seat" VALUES(11,0,'',0,0,'2026-12-21 12:00:00','lost',76,'vsuvta8r2ypu',1,0,0,'',0);
INSERT INTO "matches_seat" VALUES(12,1,'easy',0,0,'2026-12-21 12:00:00','won',116,'vsuvta8r2ypu',NULL,0,0,'',0);
INSERT INTO "matches_seat" VALUES(13,0,'',0,0,'2026-12-21 12:00:00','called_off',NULL,'scifi88i37ui',1,0,0,'',0);
INSERT INTO "matches_seat" VALUES(14,1,'',0,0,'2026-12-21 12:00:00','called_off',NULL,'scifi88i37ui',2,0,0,'',0);
INSERT INTO "matches_seat" VALUES(15,0,'',1,0,NULL,'',NULL,'2pcjbhc3q8wd',1,0,0,'',0);
INSERT INTO "matches_seat" VALUES(16,1,'',1,0,NULL,'',NULL,'2pcjbhc3q8wd',2,0,0,'',0);
INSERT INTO "matches_seat" VALUES(17,0,'',1,0,NULL,'',NULL,'zwp4k3iubygj',9,0,0,'',0);
INSERT INTO "matches_seat" VALUES(18,1,'',1,0,NULL,'',NULL,'zwp4k3iubygj',12,0,0,'',0);
INSERT INTO "matches_seat" VALUES(19,1,'',0,0,NULL,'',NULL,'6jfrmqc3byte',2,0,0,'',0);
INSERT INTO "matches_seat" VALUES(20,0,'hard',0,0,NULL,'',NULL,'6jfrmqc3byte',NULL,0,0,'',0);
INSERT INTO "matches_seat" VALUES(21,0,'',0,0,NULL,'',NULL,'2tbyjpgqr5ke',2,0,0,'',0);
INSERT INTO "matches_seat" VALUES(22,1,'medium',0,0,NULL,'',NULL,'2tbyjpgqr5ke',NULL,0,0,'',0);
INSERT INTO "matches_seat" VALUES(23,0,'',0,0,NULL,'',NULL,'ujzq2yrnf7bk',3,0,1,'',0);
INSERT INTO "matches_seat" VALUES(24,1,'',0,0,NULL,'',NULL,'ujzq2yrnf7bk',15,0,0,'',0);
INSERT INTO "matches_seat" VALUES(25,0,'',0,0,NULL,'',NULL,'pq5x4me22yas',3,0,1,'',0);
INSERT INTO "matches_seat" VALUES(26,1,'',0,0,NULL,'',NULL,'pq5x4me22yas',15,0,0,'',0);
INSERT INTO "matches_seat" VALUES(27,0,'',0,0,NULL,'',NULL,'2zmkuksquuau',3,0,1,'Evi',1);
INSERT INTO "matches_seat" VALUES(28,1,'',0,0,NULL,'',NULL,'2zmkuksquuau',5,0,0,'=1+1',1);
CREATE TABLE "matches_server" ("id" varchar(32) NOT NULL PRIMARY KEY, "seen_at" bigint NOT NULL);
CREATE TABLE "races_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "score" integer unsigned NOT NULL CHECK ("score" >= 0), "largest_tile" integer unsigned NOT NULL CHECK ("largest_tile" >= 0), "run_id" bigint NULL UNIQUE REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "race_id" bigint NOT NULL REFERENCES "races_race" ("id") DEFERRABLE INITIALLY DEFERRED, "racer_id" bigint NOT NULL REFERENCES "races_racer" ("id") DEFERRABLE INITIALLY DEFERRED, "name" varchar(40) NOT NULL, "deadline" bigint NULL, "finished_at" datetime NULL, "had_browser_tiles" bool DEFAULT 0 NOT NULL, "had_rehearsed" bool DEFAULT 0 NOT NULL, "had_undo" bool DEFAULT 0 NOT NULL, "seen_at" datetime NULL, "had_coach" bool DEFAULT 0 NOT NULL, "is_too_lucky" bool DEFAULT 0 NOT NULL);
INSERT INTO "races_entry" VALUES(1,48,16,2,2,2,'Evi',NULL,'2026-11-11 12:00:16.808449',0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(2,156,32,6,2,4,'=1+1',NULL,'2026-11-11 12:00:17.265307',0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(3,204,32,10,2,6,'',NULL,'2026-11-11 12:00:17.344244',0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(4,324,32,14,2,8,'',NULL,'2026-11-11 12:00:17.406948',0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(5,488,64,NULL,2,10,'',NULL,'2026-11-11 12:00:17.529481',0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(6,48,16,1,1,1,'Evi',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(7,112,16,5,1,3,'=1+1',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(8,208,32,9,1,5,'',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(9,288,32,13,1,7,'',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(10,476,64,NULL,1,9,'',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(11,104,16,42,3,11,'Zoë',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(12,3384,256,41,3,12,'=1+1',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(13,0,4,NULL,3,13,'Zoë (2)',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(14,0,2,43,4,11,'Zoë',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(15,0,2,NULL,4,12,'=1+1',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(16,0,2,NULL,4,13,'Zoë (2)',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(17,1448,128,44,5,14,'Ann',NULL,'2026-12-21 12:00:00',0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(18,1448,128,45,5,15,'Friend',NULL,'2026-12-21 12:00:00',0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(19,0,4,NULL,6,14,'Ann',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(20,0,4,NULL,6,15,'Friend',NULL,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(21,968,128,52,7,16,'Early',NULL,'2026-12-21 12:00:00',0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(22,0,2,53,7,17,'Late',1794399012896,NULL,0,0,0,NULL,0,0);
INSERT INTO "races_entry" VALUES(23,1296,128,56,9,19,'=1+1',NULL,'2026-12-21 12:00:00',0,0,0,NULL,0,0);
CREATE TABLE "races_race" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "seed" varchar(64) NOT NULL, "phase" varchar(10) NOT NULL, "deadline" bigint NULL, "ended_at" datetime NULL, "series_id" bigint NOT NULL REFERENCES "races_series" ("id") DEFERRABLE INITIALLY DEFERRED, "closes_at" datetime NULL, "sender_id" bigint NULL REFERENCES "races_racer" ("id") DEFERRABLE INITIALLY DEFERRED, "start" varchar(8) DEFAULT 'common' NOT NULL, "stored_terms" text NULL CHECK ((JSON_VALID("stored_terms") OR "stored_terms" IS NULL)), "minutes" smallint unsigned NULL CHECK ("minutes" >= 0));
INSERT INTO "races_race" VALUES(1,1,4,'8d778d4d891607fe0a0471191d204714','over',NULL,'2026-11-11 12:00:17.611750',1,NULL,NULL,'common',NULL,3);
INSERT INTO "races_race" VALUES(2,1,4,'54db07fed2773b5d237851332039433e','over',NULL,'2026-12-21 12:00:00',2,'2026-11-18 23:59:59',NULL,'open',NULL,3);
INSERT INTO "races_race" VALUES(3,1,4,'a78477fe61dcdaf2b410680178e9216e','over',NULL,'2026-12-21 12:00:00',3,NULL,NULL,'common',NULL,10);
INSERT INTO "races_race" VALUES(4,2,4,'4d08f0d4a140816b9e209a22d71b35a3','running',1794399012896,NULL,3,NULL,NULL,'common',NULL,10);
INSERT INTO "races_race" VALUES(5,1,4,'challenge','open',NULL,NULL,4,'2026-12-28 12:00:00',14,'open','{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "first_tiles": []}',NULL);
INSERT INTO "races_race" VALUES(6,2,4,'32df9cfd0a8e1d7d9927f0ac6c90bb12','open',NULL,NULL,4,'2026-12-28 12:00:00',15,'open',NULL,NULL);
INSERT INTO "races_race" VALUES(7,1,4,'homework','open',NULL,NULL,5,'2026-12-28 12:00:00',NULL,'open',NULL,10);
INSERT INTO "races_race" VALUES(8,1,4,'2f42c0bcd48517f5eab90a7482952056','waiting',1794484810896,NULL,6,NULL,NULL,'common',NULL,3);
INSERT INTO "races_race" VALUES(9,1,4,'b6de0bc0449384e768fbf5003e153df6','open',NULL,NULL,7,'2026-12-28 23:59:59',NULL,'open',NULL,3);
CREATE TABLE "races_racer" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "name" varchar(40) NOT NULL, "status" varchar(8) NOT NULL, "player_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "series_id" bigint NOT NULL REFERENCES "races_series" ("id") DEFERRABLE INITIALLY DEFERRED, "had_left" bool NOT NULL, "removed_at" datetime NULL, "merged_into_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "races_racer" VALUES(1,'Evi','in',3,1,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(2,'Evi','in',3,2,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(3,'=1+1','in',5,1,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(4,'=1+1','in',5,2,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(5,'','left',NULL,1,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(6,'','left',NULL,2,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(7,'','left',NULL,1,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(8,'','left',NULL,2,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(9,'','left',NULL,1,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(10,'','left',NULL,2,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(11,'Zoë','in',13,3,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(12,'=1+1','in',14,3,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(13,'Zoë (2)','in',9,3,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(14,'Ann','in',3,4,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(15,'Friend','in',15,4,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(16,'Early','in',17,5,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(17,'Late','in',3,5,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(18,'=1+1','in',5,6,0,NULL,NULL);
INSERT INTO "races_racer" VALUES(19,'=1+1','in',5,7,0,NULL,NULL);
CREATE TABLE "races_series" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "key" varchar(12) NOT NULL UNIQUE, "code" varchar(6) NOT NULL UNIQUE, "is_open" bool NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "host_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "club_url" varchar(40) DEFAULT '' NOT NULL);
INSERT INTO "races_series" VALUES(1,'jtdyjxkx3y4t','YKPJH3',1,12,NULL,'/clubs/1/');
INSERT INTO "races_series" VALUES(2,'hhjpf3mwkc3x','HDCKTM',1,15,NULL,'/clubs/1/');
INSERT INTO "races_series" VALUES(3,'hwxt9rpxdrjj','FKKH3K',1,9,1,'');
INSERT INTO "races_series" VALUES(4,'jd39ymr7mttn','7HKPNR',1,2,3,'');
INSERT INTO "races_series" VALUES(5,'yc7dd9j7ttp3','FCNM7F',1,2,15,'');
INSERT INTO "races_series" VALUES(6,'77wn73rrnkfk','PYJ99M',1,1,NULL,'/clubs/1/');
INSERT INTO "races_series" VALUES(7,'r3tpxpnytkmj','9NTYFT',1,1,NULL,'/clubs/1/');
CREATE TABLE "races_split" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "second" smallint unsigned NOT NULL CHECK ("second" >= 0), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "run_id" bigint NOT NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_split_a_second" UNIQUE ("run_id", "second"));
INSERT INTO "races_split" VALUES(6,0,968,52);
INSERT INTO "races_split" VALUES(7,0,72,53);
INSERT INTO "races_split" VALUES(8,0,1296,56);
CREATE TABLE "ratings_rating" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "game" varchar(16) NOT NULL, "mu" real NOT NULL, "sigma" real NOT NULL, "shown" integer NOT NULL, "matches" integer unsigned NOT NULL CHECK ("matches" >= 0), "opponents" integer unsigned NOT NULL CHECK ("opponents" >= 0));
INSERT INTO "ratings_rating" VALUES(1,1,'versus',1.42089449916769740411e+03,2.42086535321860310434e+02,1421,1,1);
INSERT INTO "ratings_rating" VALUES(2,2,'versus',1.57910550083230259588e+03,2.42086535321860310434e+02,1579,1,1);
INSERT INTO "ratings_rating" VALUES(3,1,'ex',1.42089449916769740411e+03,2.42086535321860310434e+02,1421,1,1);
INSERT INTO "ratings_rating" VALUES(4,2,'ex',1.57910550083230259588e+03,2.42086535321860310434e+02,1579,1,1);
CREATE TABLE "ratings_ratingchange" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "before" integer NOT NULL, "after" integer NOT NULL, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "created_at" datetime NOT NULL, "match_id" varchar(12) NOT NULL REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "game" varchar(16) NOT NULL, "new_opponent" bool NOT NULL, CONSTRAINT "rated_once" UNIQUE ("match_id", "player_id"));
INSERT INTO "ratings_ratingchange" VALUES(1,1500,1421,1,'2026-12-21 12:00:00','rhfdddvcew4f',1,'versus',1);
INSERT INTO "ratings_ratingchange" VALUES(2,1500,1579,1,'2026-12-21 12:00:00','rhfdddvcew4f',2,'versus',1);
INSERT INTO "ratings_ratingchange" VALUES(3,1500,1421,1,'2026-12-21 12:00:00','2mhvx785g67y',1,'ex',1);
INSERT INTO "ratings_ratingchange" VALUES(4,1500,1579,1,'2026-12-21 12:00:00','2mhvx785g67y',2,'ex',1);
CREATE TABLE "records_band" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "floor" integer unsigned NOT NULL CHECK ("floor" >= 0), "entries" integer NOT NULL, "ranking" varchar(24) NOT NULL);
INSERT INTO "records_band" VALUES(1,0,1,'daily/2026-11-11');
INSERT INTO "records_band" VALUES(2,0,2,'daily/2026-12-20');
INSERT INTO "records_band" VALUES(3,0,2,'daily/2026-12-21');
INSERT INTO "records_band" VALUES(4,1712,1,'classic/');
INSERT INTO "records_band" VALUES(5,1712,1,'classic/2026-12-21');
INSERT INTO "records_band" VALUES(8,1440,1,'classic/');
INSERT INTO "records_band" VALUES(9,1440,1,'classic/2026-12-21');
CREATE TABLE "records_entry" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "value" integer unsigned NOT NULL CHECK ("value" >= 0), "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" bigint NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "ranking" varchar(24) NOT NULL);
INSERT INTO "records_entry" VALUES(1,0,3,NULL,'daily/2026-11-11');
INSERT INTO "records_entry" VALUES(3,0,1,NULL,'daily/2026-12-20');
INSERT INTO "records_entry" VALUES(4,0,2,NULL,'daily/2026-12-20');
INSERT INTO "records_entry" VALUES(5,0,1,NULL,'daily/2026-12-21');
INSERT INTO "records_entry" VALUES(6,0,2,NULL,'daily/2026-12-21');
INSERT INTO "records_entry" VALUES(7,1712,1,36,'classic/');
INSERT INTO "records_entry" VALUES(8,1712,1,36,'classic/2026-12-21');
INSERT INTO "records_entry" VALUES(11,1448,3,44,'classic/');
INSERT INTO "records_entry" VALUES(12,1448,3,44,'classic/2026-12-21');
CREATE TABLE "records_matchreview" ("status" varchar(7) NOT NULL, "requested_at" datetime NOT NULL, "claim" varchar(32) NOT NULL, "claimed_until" datetime NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "chunks" smallint unsigned NOT NULL CHECK ("chunks" >= 0), "chunks_done" smallint unsigned NOT NULL CHECK ("chunks_done" >= 0), "seat_id" bigint NOT NULL PRIMARY KEY REFERENCES "matches_seat" ("id") DEFERRABLE INITIALLY DEFERRED, "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)));
INSERT INTO "records_matchreview" VALUES('done','2026-12-21 12:00:00','b487b6d67baad8255896fd6dd7ae9ee7','2026-12-21 12:00:10',0,9,9,5,'{"format": 2, "verdicts": [[1, 0, 0.29127577649142267, null], [2, 1, 0.2619607753706106, null], [3, 2, 0.18096174837487472, {"board": [0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 4, 2, 0, 0], "lead": -4, "made": ["slide down"], "better": ["slide left"], "better_chance": 0.3344988842958058, "reason": ["left_merge", {"points": 8, "instead": 3}], "details": {}}], [4, 3, 0.25474305439669764, null], [5, 4, 0.1440699166501364, {"board": [0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 2], "lead": -8, "made": ["slide right"], "better": ["slide down"], "better_chance": 0.2164042583303375, "reason": ["left_merge", {"points": 4, "instead": 2}], "details": {}}], [6, 5, 0.19256840153405708, null], [7, 6, 0.2665542064066659, null], [8, 7, 0.28127381841267196, null], [9, 8, 0.2971489434034216, null], [10, 9, 0.23312390177859676, null], [11, 10, 0.2488954293465872, {"board": [0, 0, 0, 0, 0, 0, 2, 2, 0, 0, 8, 4, 0, 2, 4, 2], "lead": -8, "made": ["slide left"], "better": ["slide right"], "better_chance": 0.43798329585651175, "reason": ["missed_set_up", {"points": 9}], "details": {}}], [12, 11, 0.174427431498266, null], [13, 12, 0.14186881818664054, {"board": [0, 0, 4, 0, 4, 0, 0, 0, 8, 0, 0, 0, 2, 8, 4, 0], "lead": -16, "made": ["slide up"], "better": ["slide left"], "better_chance": 0.25944317459836597, "reason": ["missed_set_up", {"points": 11}], "details": {}}], [14, 13, 0.12484683781885997, null], [15, 14, 0.11980165175503675, null], [16, 15, 0.10979699088683936, null], [17, 16, 0.18241679926612472, null], [18, 17, 0.1475211029614184, null], [19, 18, 0.058806060850472394, null], [20, 19, 0.055509011180388534, null], [21, 20, 0.05524787697159239, null], [22, 21, 0.058590196692030694, null], [23, 22, 0.05422217728839723, null], [24, 23, 0.04491510239426133, null], [25, 24, 0.03946247982450275, null], [26, 25, 0.04485619531607665, null], [27, 26, 0.05285901540934981, null], [28, 27, 0.037757479526960736, null], [29, 28, 0.029504068049944394, null], [30, 29, 0.02944108130428713, null], [31, 30, 0.033209550888264765, null], [32, 31, 0.047911832299497026, null], [33, 32, 0.04534523165409844, null], [34, 33, 0.03572539841518807, null], [35, 34, 0.047619517993157875, null], [36, 35, 0.04252463939432849, null], [37, 36, 0.06087162449222425, null], [38, 37, 0.04370159573372734, null], [39, 38, 0.06711105155788202, null], [40, 39, 0.050319660744549854, null], [41, 40, 0.051535812167861475, null], [42, 41, 0.03883221584002461, null], [43, 42, 0.0842267111258897, null], [44, 43, 0.06213502366132728, null], [45, 44, 0.11867428824696837, null], [46, 45, 0.07214161527581486, null], [47, 46, 0.024238606741924636, {"board": [0, 0, 0, 4, 0, 4, 32, 8, 0, 16, 16, 8, 0, 4, 8, 4], "lead": -88, "made": ["slide right"], "better": ["slide left"], "better_chance": 0.15663904686819488, "reason": ["left_merge", {"points": 88, "instead": 24}], "details": {}}], [48, 47, 0.023485999224238663, null], [49, 48, 0.024543646958150745, null], [50, 49, 0.02370317012812717, null], [51, 50, 0.024905474176904373, null], [52, 51, 0.023908103128214675, null], [53, 52, 0.025249038441241246, null], [54, 53, 0.02410179697238657, null], [55, 54, 0.025575656904622927, null], [56, 55, 0.024285145457525137, null], [57, 56, 0.025886526696406273, null], [58, 57, 0.024458950742136665, null], [59, 58, 0.026182737760413074, null], [60, 59, 0.024623934702706185, null], [61, 60, 0.026465284171483125, null], [62, 61, 0.024780748657340923, null], [63, 62, 0.026735074117778923, null], [64, 63, 0.024929981721330652, null], [65, 64, 0.02699293871507763, null], [66, 65, 0.025072168011931018, null], [67, 66, 0.027239639799198228, null], [68, 67, 0.025207792881528857, null], [69, 68, 0.027475876824447947, null], [70, 69, 0.025337298327482105, null], [71, 70, 0.027702292979649847, null], [72, 71, 0.025461087701842633, null], [73, 72, 0.027919480618887438, null], [74, 73, 0.02557952982371814, null], [75, 74, 0.028127986091455327, null], [76, 75, 0.025692962580275647, null], [77, 76, 0.02832831404447482, null], [78, 77, 0.02580169608862448, null], [79, 78, 0.028520931262049493, null], [80, 79, 0.025906015479463917, null], [81, 80, 0.028706270096527528, null], [82, 81, 0.0260061833539732, null], [83, 82, 0.028884731540245488, null], [84, 83, 0.026102441957620348, null], [85, 84, 0.02905668797990863, null], [86, 85, 0.026195015108048225, null], [87, 86, 0.029222485670381906, null], [88, 87, 0.026284109908754405, null], [89, 88, 0.029382446960013985, null], [90, 89, 0.026369918275718884, null], [91, 90, 0.029536872295589253, null], [92, 91, 0.02645261830027501, null], [93, 92, 0.029686042031515397, null], [94, 93, 0.026532375468287683, null], [95, 94, 0.029830218064831604, null], [96, 95, 0.026609343752943992, null], [97, 96, 0.029969645314998655, null], [98, 97, 0.026683666596134192, null], [99, 98, 0.03010455306515282, null], [100, 99, 0.026755477791409854, null], [101, 100, 0.030235156179523083, null], [102, 101, 0.026824902279811158, null], [103, 102, 0.030361656209983497, null], [104, 103, 0.0268920568684059, null], [105, 104, 0.03048424240320527, null], [106, 105, 0.02695705088013034, null], [107, 106, 0.03060309261855799, null], [108, 107, 0.027019986742457425, null], [109, 108, 0.03071837416575617, null], [110, 109, 0.027080960521488784, null], [111, 110, 0.03083024457023958, null], [112, 111, 0.027140062407269516, null], [113, 112, 0.030938852273389807, null], [114, 113, 0.027197377155433466, null], [115, 114, 0.03104433727390731, null], [116, 115, 0.027252984489687493, null], [117, 116, 0.031146831715989472, null], [118, 117, 0.02730695946911199, null], [119, 118, 0.031246460429345306, null], [120, 119, 0.02735937282381662, null], [121, 120, 0.03134334142555128, null], [122, 121, 0.027410291262072506, null], [123, 122, 0.031437586354781194, null], [124, 123, 0.02745977775170705, null], [125, 124, 0.03152930092652628, null], [126, 125, 0.027507891778240423, null], [127, 126, 0.03161858529755304, null], [128, 127, 0.027554689581968494, null], [129, 128, 0.03170553443001769, null], [130, 129, 0.02760022437596643, null], [131, 130, 0.0317902384223654, null], [132, 131, 0.027644546546780613, null], [133, 132, 0.031872782815382715, null], [134, 133, 0.02768770383938357, null], [135, 134, 0.031953248875540595, null], [136, 135, 0.0277297415278156, null], [137, 136, 0.03203171385755921, null], [138, 137, 0.0277707025727868, null], [139, 138, 0.032108251247941554, null], [140, 139, 0.02781062776738119, null]]}');
INSERT INTO "records_matchreview" VALUES('done','2026-12-21 12:00:00','e0ed5613e6d8f577d0d0f7e37e8585ab','2026-12-21 12:00:10',0,3,3,9,'{"format": 2, "verdicts": [[1, 0, 0.11027585207357996, {"board": [0, 0, 2, 0, 2, 0, 0, 0, 0], "lead": 0, "made": ["play energy1", "play energy1", "play energy1", "play energy1", "play energy1", "buy reduce", "end"], "better": ["play energy1", "play energy1", "play energy1", "play energy1", "play energy1", "buy draw2", "end"], "better_chance": 0.7602508216258511, "reason": ["clock_card", {"bought": "reduce"}], "details": {"hand": ["energy1", "energy1", "energy1", "energy1", "energy1"], "drawn": [], "shop": [["energy1", 8], ["energy2", 8], ["energy3", 8], ["move1", 8], ["move2", 4], ["tile2", 8], ["tile4", 6], ["tile8", 6], ["swap", 4], ["remove", 2], ["points200", 4], ["draw2", 4], ["reduce", 2], ["win", 1]], "has_unknown_draw": false}}], [2, 7, 0.08849817726190623, null], [3, 14, 0.028282573995628002, null], [4, 22, 0.07650334919366497, null], [5, 27, 0.10581842563060437, null], [6, 34, 0.14118901911842807, null], [7, 39, 0.14619195234096447, {"board": [8, 2, 0, 0, 0, 0, 0, 0, 0], "lead": 0, "made": ["play energy1", "play energy1", "play move1", "play tile2 2", "slide left", "buy tile2", "end"], "better": ["play energy1", "play energy1", "play move1", "play tile2 2", "slide left", "buy tile4", "end"], "better_chance": 0.20844877874099282, "reason": ["more_points", {"bought": "tile2", "better": "tile4", "points": 4}], "details": {"hand": ["energy1", "energy1", "move1", "tile2", "reduce"], "drawn": [], "shop": [["energy1", 8], ["energy2", 8], ["energy3", 8], ["move1", 7], ["move2", 3], ["tile2", 8], ["tile4", 6], ["tile8", 6], ["swap", 4], ["remove", 2], ["points200", 4], ["draw2", 3], ["reduce", 1], ["win", 1]], "has_unknown_draw": false}}], [8, 46, 0.0948584936487532, null], [9, 54, 0.1080744821679315, null], [10, 61, 0.12924329924424027, null], [11, 68, 0.14653926337360393, null], [12, 74, 0.0977901118444251, null], [13, 84, 0.11441786501712263, null], [14, 95, 0.18041408586761087, null], [15, 102, 0.2412299917648497, null], [16, 108, 0.1394429285970712, null], [17, 122, 0.18495185418813212, null], [18, 129, 0.16662937090818963, null], [19, 139, 0.13178869334304547, {"board": [16, 8, 4, 4, 4, 0, 0, 0, 0], "lead": 12, "made": ["play energy1", "play move2", "play energy1", "play move2", "play energy1", "slide left", "slide down", "slide left", "slide down", "buy energy1", "end"], "better": ["play energy1", "play move2", "play energy1", "play move2", "play energy1", "slide left", "slide down", "slide left", "slide down", "buy tile8", "end"], "better_chance": 0.19892213943878947, "reason": ["more_points", {"bought": "energy1", "better": "tile8", "points": 12}], "details": {"hand": ["energy1", "move2", "energy1", "move2", "energy1"], "drawn": [], "shop": [["energy1", 8], ["energy2", 7], ["energy3", 8], ["move1", 7], ["move2", 0], ["tile2", 7], ["tile4", 5], ["tile8", 6], ["swap", 4], ["remove", 2], ["points200", 4], ["draw2", 0], ["reduce", 1], ["win", 1]], "has_unknown_draw": false}}], [20, 150, 0.1331992071591035, null], [21, 164, 0.18318486866922024, null], [22, 171, 0.15521810394442814, null], [23, 180, 0.16104811364628102, null], [24, 187, 0.09510820312374235, null], [25, 198, 0.06322837821206921, {"board": [8, 2, 0, 0, 0, 0, 32, 4, 0], "lead": 76, "made": ["play move1", "play energy1", "play energy1", "play tile2 2", "play tile2 3", "slide left", "buy energy1", "end"], "better": ["play move1", "play energy1", "play energy1", "play tile2 3", "slide up", "play tile2 7", "buy tile2", "buy tile2", "end"], "better_chance": 0.11371516889569516, "reason": ["open_ahead", {"empty": 4, "instead": 3}], "details": {"hand": ["tile2", "tile2", "move1", "energy1", "energy1"], "drawn": [], "shop": [["energy1", 5], ["energy2", 5], ["energy3", 7], ["move1", 7], ["move2", 0], ["tile2", 7], ["tile4", 5], ["tile8", 6], ["swap", 4], ["remove", 2], ["points200", 4], ["draw2", 0], ["reduce", 1], ["win", 1]], "has_unknown_draw": false}}], [26, 206, 0.06723480423222472, null], [27, 214, 0.059285948731174196, null], [28, 224, 0.0941137829485017, null], [29, 239, 0.09603793088872657, null], [30, 247, 0.09182102449794238, null], [31, 254, 0.06309338658290775, null], [32, 260, 0.07728756039997531, null], [33, 270, 0.09042224322930298, null], [34, 278, 0.1148581971299697, null], [35, 289, 0.04308427100112652, {"board": [0, 0, 4, 0, 0, 8, 2, 16, 32], "lead": 124, "made": ["play move2", "play move1", "play energy1", "play tile2 0", "play tile2 1", "slide left", "slide left", "slide down", "buy energy1", "end"], "better": ["play move2", "play move1", "play energy1", "play tile2 0", "slide left", "play tile2 4", "buy energy1", "end"], "better_chance": 0.1300879433325735, "reason": ["open_ahead", {"empty": 5, "instead": 2}], "details": {"hand": ["move2", "tile2", "tile2", "move1", "energy1"], "drawn": [], "shop": [["energy1", 3], ["energy2", 4], ["energy3", 3], ["move1", 5], ["move2", 0], ["tile2", 7], ["tile4", 4], ["tile8", 5], ["swap", 4], ["remove", 2], ["points200", 4], ["draw2", 0], ["reduce", 1], ["win", 1]], "has_unknown_draw": false}}], [36, 299, 0.023589674934308746, null], [37, 305, 0.03572027440064871, null], [38, 311, 0.013706893971416445, null], [39, 318, 0.02261274417376616, null], [40, 327, 0.046562274949581206, null], [41, 334, 0.13328503890780047, null], [42, 342, 0.0, null]]}');
CREATE TABLE "records_puzzle" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "moves_made" integer unsigned NOT NULL CHECK ("moves_made" >= 0), "cost" real NOT NULL, "tries" integer unsigned NOT NULL CHECK ("tries" >= 0), "answer" varchar(5) NOT NULL, "answered_on" date NULL, "is_solved" bool NOT NULL, "run_id" bigint NOT NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_puzzle_for_a_move" UNIQUE ("run_id", "moves_made"));
INSERT INTO "records_puzzle" VALUES(1,165,0.20725,1,'up','2026-12-21',1,36);
INSERT INTO "records_puzzle" VALUES(2,168,1.17,0,'',NULL,0,36);
CREATE TABLE "records_removedscore" ("run_id" bigint NOT NULL PRIMARY KEY REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "removed_at" datetime NOT NULL, "is_too_lucky" bool DEFAULT 0 NOT NULL);
INSERT INTO "records_removedscore" VALUES(40,'2026-12-21 12:00:00',0);
CREATE TABLE "records_replaylink" ("token" varchar(32) NOT NULL PRIMARY KEY, "created_at" datetime NOT NULL, "match_id" varchar(12) NULL UNIQUE REFERENCES "matches_match" ("id") DEFERRABLE INITIALLY DEFERRED, "run_id" bigint NULL UNIQUE REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "a_link_opens_one_game" CHECK ((("run_id" IS NULL OR "match_id" IS NULL) AND 1 = (CASE WHEN "run_id" IS NULL THEN 1 ELSE 0 END + CASE WHEN "match_id" IS NULL THEN 1 ELSE 0 END))));
INSERT INTO "records_replaylink" VALUES('f92f3de7e94cafe8851f4b05dc8eddc5','2026-12-21 12:00:00',NULL,36);
CREATE TABLE "records_review" ("run_id" bigint NOT NULL PRIMARY KEY REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "status" varchar(7) NOT NULL, "requested_at" datetime NOT NULL, "claim" varchar(32) NOT NULL, "claimed_until" datetime NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "chunks" smallint unsigned NOT NULL CHECK ("chunks" >= 0), "chunks_done" smallint unsigned NOT NULL CHECK ("chunks_done" >= 0), "moves_searched" integer unsigned NOT NULL CHECK ("moves_searched" >= 0), "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)));
INSERT INTO "records_review" VALUES(36,'done','2026-12-21 12:00:00','5d726ea9536c3fc5c0ae7f0b1e45754e','2026-12-21 12:00:10',0,1,1,169,'{"format": 3, "moments": [[165, "01000302060506000207040204020105", "ru", 0.349, ["wedged_tile", {"tile": 64, "second": 32, "small": 4}], [0.88, 1.0]], [168, "02030201020605060407040201020105", "du", 1.0, ["certain_lock", {}], [0.0, 0.92]]], "summary": {"start": 0, "figure": "points", "marks": "bbbggbbggigbbgggigggggbgggibggibbbigggggbggggbgibggigggbggggbbbbbbgggiigbigbbiiibigbggbbbgbbigigbgibibggbgbbbiigiigbibbiigbbgigiiibbibiiibbbbbiiigbbgiibbbgigiibbbiiimbbx", "better": "ldrrudrduruuluuldrurdlrluuuuuruuldulduddluuludllluulurlurrddldrulddlrludlrduluudlluudurulururuullluuddlllrrulluddrluddurrluludlrruulurddrruldrddrduluddldrddullldrrdruulu", "outlook": [[0, 207678], [1, 207731], [2, 207742], [3, 207921], [4, 207614], [5, 208901], [6, 209764], [7, 210176], [8, 208915], [9, 207782], [10, 205758], [11, 205731], [12, 206866], [13, 206416], [14, 205880], [15, 205047], [16, 206899], [17, 204942], [18, 204018], [19, 202185], [20, 203204], [21, 203086], [22, 202185], [23, 201941], [24, 200668], [25, 200321], [26, 197996], [27, 199856], [28, 201328], [29, 200678], [30, 199762], [31, 199201], [32, 198419], [33, 198536], [34, 198146], [35, 194927], [36, 193488], [37, 194603], [38, 194655], [39, 196017], [40, 195069], [41, 195912], [42, 196447], [43, 194927], [44, 193406], [45, 193768], [46, 193186], [47, 194042], [48, 192196], [49, 192219], [50, 191006], [51, 191939], [52, 189953], [53, 189303], [54, 188687], [55, 189276], [56, 189750], [57, 188696], [58, 188207], [59, 187866], [60, 188074], [61, 187973], [62, 189990], [63, 190026], [64, 190566], [65, 190687], [66, 191521], [67, 190248], [68, 190296], [69, 189384], [70, 189931], [71, 187951], [72, 186356], [73, 186937], [74, 185255], [75, 186070], [76, 185458], [77, 185908], [78, 186156], [79, 183207], [80, 182987], [81, 186642], [82, 182519], [83, 183288], [84, 183635], [85, 182845], [86, 183252], [87, 184462], [88, 185397], [89, 184576], [90, 182031], [91, 183564], [92, 183496], [93, 181604], [94, 182622], [95, 181051], [96, 181109], [97, 180605], [98, 182637], [99, 177422], [100, 183045], [101, 177974], [102, 178931], [103, 178832], [104, 177793], [105, 179965], [106, 177898], [107, 181364], [108, 181581], [109, 181557], [110, 178266], [111, 174601], [112, 174015], [113, 174344], [114, 172714], [115, 177959], [116, 177809], [117, 170746], [118, 183122], [119, 185722], [120, 185963], [121, 167703], [122, 177747], [123, 179464], [124, 180382], [125, 182049], [126, 172319], [127, 174351], [128, 177342], [129, 170775], [130, 167756], [131, 176350], [132, 182529], [133, 175002], [134, 177138], [135, 176518], [136, 176752], [137, 165846], [138, 164030], [139, 169669], [140, 172819], [141, 172740], [142, 172296], [143, 160849], [144, 152820], [145, 146306], [146, 144045], [147, 153860], [148, 164428], [149, 164157], [150, 155723], [151, 139382], [152, 147180], [153, 162669], [154, 163903], [155, 170104], [156, 170332], [157, 169211], [158, 173714], [159, 132493], [160, 154970], [161, 159496], [162, 165585], [163, 155832], [164, 134566], [165, 142368], [166, 107852], [167, 126109], [168, 133304], [169, 0]], "accuracy": 0.5558261086292117, "luck": 0.9733049716909812, "habits": {"corner": 149, "corner kept": 7, "neighbour": 94, "neighbour kept": 45, "order": 94, "order kept": 72, "room": 35, "room kept": 27, "care": 21, "care kept": 15}, "lost_at": 168}}');
INSERT INTO "records_review" VALUES(25,'done','2026-12-21 12:00:00','4c34b4b6a2984e6a48db86939e21d2ac','2026-12-21 12:00:10',1,3,2,12,'{"format": 3, "moments": [], "goal": {"slips": [{"moves_made": 10, "cells": [4, 2, 512, 2, 32, 8192, 32, 0, 4, 2048, 8, 0, 64, 16, 2, 4], "played": "right", "better": "down", "chance": 0.02, "better_chance": 0.69, "is_out_of_reach": false, "is_clear_missed": false, "reason": ["tiles_apart", {"tile": 16, "second": 8}]}], "lost_at": 10, "slim_from": 11, "moves_studied": 12, "moves_agreed": 2}}');
CREATE TABLE "records_reviewpart" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "start" integer unsigned NOT NULL CHECK ("start" >= 0), "findings" text NOT NULL CHECK ((JSON_VALID("findings") OR "findings" IS NULL)), "review_id" bigint NOT NULL REFERENCES "records_review" ("run_id") DEFERRABLE INITIALLY DEFERRED);
CREATE TABLE "records_tilecheck" ("status" varchar(7) NOT NULL, "requested_at" datetime NOT NULL, "claim" varchar(32) NOT NULL, "claimed_until" datetime NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "run_id" bigint NOT NULL PRIMARY KEY REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED, "stored_evidence" text NULL CHECK ((JSON_VALID("stored_evidence") OR "stored_evidence" IS NULL)));
INSERT INTO "records_tilecheck" VALUES('done','2026-12-21 12:00:00','315b97b056c298120707c5a472e6a64a','2026-12-21 12:00:10',1,36,'{"format": 1, "moves": 169, "log_ratios": [], "log_odds": 0.050178103607614766}');
INSERT INTO "records_tilecheck" VALUES('done','2026-12-21 12:00:00','a4ee6a31968037402426277ac1f4db51','2026-12-21 12:00:10',1,40,'{"format": 1, "moves": 218, "log_ratios": [], "log_odds": 0.20002134540233119}');
INSERT INTO "records_tilecheck" VALUES('done','2026-12-21 12:00:00','a047a0e411c283c672212bac423309c9','2026-12-21 12:00:10',1,41,'{"format": 1, "moves": 283, "log_ratios": [], "log_odds": 0.0}');
INSERT INTO "records_tilecheck" VALUES('done','2026-12-21 12:00:00','46665fe7e33f0077dcd45ee7d0f3dacc','2026-12-21 12:00:10',1,44,'{"format": 1, "moves": 152, "log_ratios": [], "log_odds": 0.0}');
INSERT INTO "records_tilecheck" VALUES('done','2026-12-21 12:00:00','e075afb81ecfde17337443f1ac95400d','2026-12-21 12:00:10',1,45,'{"format": 1, "moves": 152, "log_ratios": [], "log_odds": 0.0}');
INSERT INTO "records_tilecheck" VALUES('done','2026-12-21 12:00:00','fba1477a1408f3fcf50e606e83bc41a1','2026-12-21 12:00:10',1,52,'{"format": 1, "moves": 101, "log_ratios": [], "log_odds": 0.0}');
INSERT INTO "records_tilecheck" VALUES('pending','2026-12-21 12:00:00','','2026-12-21 12:00:00',0,56,NULL);
CREATE TABLE "solo_almanac" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "daily_secret" varchar(64) NOT NULL, "stocked_rounds" text NOT NULL CHECK ((JSON_VALID("stocked_rounds") OR "stocked_rounds" IS NULL)), "stock_edition" smallint unsigned NOT NULL CHECK ("stock_edition" >= 0), "last_dealt_day" date NULL);
INSERT INTO "solo_almanac" VALUES(1,'9ff10a046d32e6c3bbcc09b6faba2e48','[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40]',3,NULL);
CREATE TABLE "solo_checkpoint" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "cells" text NOT NULL CHECK ((JSON_VALID("cells") OR "cells" IS NULL)), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "moves_made" integer unsigned NOT NULL CHECK ("moves_made" >= 0), "tally" integer unsigned NOT NULL CHECK ("tally" >= 0), "run_id" bigint NOT NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "solo_checkpoint" VALUES(1,'[0, 2, 32, 4, 2, 0, 0, 16, 8, 4, 0, 0, 4, 64, 32, 0, 0, 2, 4, 16, 0, 0, 0, 256, 2]',2408,200,0,35);
INSERT INTO "solo_checkpoint" VALUES(2,'[2, 2, 4, 256, 2, 0, 32, 8, 4, 32, 0, 512, 0, 2, 16, 0, 0, 0, 16, 2, 0, 0, 0, 2, 0]',6088,400,0,35);
INSERT INTO "solo_checkpoint" VALUES(3,'[4, 2, 2, 32, 8, 0, 4, 16, 1024, 4, 0, 8, 32, 8, 32, 0, 128, 2, 4, 2, 0, 2, 0, 0, 16]',10276,600,0,35);
INSERT INTO "solo_checkpoint" VALUES(4,'[512, 4, 2, 8, 4, 4, 8, 8, 4, 1024, 0, 0, 128, 16, 32, 0, 0, 0, 0, 2, 0, 2, 0, 0, 0]',14012,800,0,35);
INSERT INTO "solo_checkpoint" VALUES(5,'[2, 16, 2, 1024, 0, 16, 32, 64, 256, 4, 64, 4, 2, 128, 2, 512, 8, 32, 0, 0, 2, 16, 8, 2, 0]',16568,1000,0,35);
INSERT INTO "solo_checkpoint" VALUES(6,'[0, 2, 256, 2, 0, 2, 4, 8, 0, 64, 16, 4, 4, 2, 64, 16]',2476,200,0,40);
INSERT INTO "solo_checkpoint" VALUES(7,'[2, 2, 32, 256, 8, 8, 8, 4, 4, 16, 64, 8, 8, 4, 4, 2]',2332,200,0,41);
CREATE TABLE "solo_dailyopening" ("day" date NOT NULL PRIMARY KEY, "cells" text NOT NULL CHECK ((JSON_VALID("cells") OR "cells" IS NULL)));
INSERT INTO "solo_dailyopening" VALUES('2026-11-11','[16, 32, 0, 2, 0, 32, 0, 16, 0, 512, 16, 0, 8192, 0, 2048, 2]');
INSERT INTO "solo_dailyopening" VALUES('2026-12-19','[0, 0, 32, 8192, 0, 512, 2, 2048, 2, 32, 16, 0, 16, 16, 0, 32]');
INSERT INTO "solo_dailyopening" VALUES('2026-12-20','[0, 0, 0, 2, 0, 0, 0, 0, 128, 64, 32, 0, 2, 0, 2, 0]');
INSERT INTO "solo_dailyopening" VALUES('2026-12-21','[0, 32, 0, 0, 32, 0, 2, 2, 0, 0, 32, 0, 16, 0, 0, 0]');
INSERT INTO "solo_dailyopening" VALUES('2026-12-14','[2, 0, 2, 0, 0, 0, 0, 0, 0, 4, 32, 8, 4, 0, 0, 64]');
CREATE TABLE "solo_dailysolution" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "status" varchar(7) NOT NULL, "requested_at" datetime NOT NULL, "claim" varchar(32) NOT NULL, "claimed_until" datetime NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "seed" varchar(64) NOT NULL UNIQUE, "stored_terms" text NOT NULL CHECK ((JSON_VALID("stored_terms") OR "stored_terms" IS NULL)), "fewest_moves" integer unsigned NULL CHECK ("fewest_moves" >= 0), "coach_moves" text DEFAULT '' NOT NULL, "coach_stars" smallint unsigned DEFAULT 0 NOT NULL CHECK ("coach_stars" >= 0));
INSERT INTO "solo_dailysolution" VALUES(1,'done','2026-12-21 12:00:00','2a0c687b74083e22ae9979a17720ee1b','2026-12-21 12:00:10',1,'e0d98a3ff346622b1e61cbd15bda7b1b146c23e3999c1bc997b7e58a125d6ee5','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 20, "two_stars": 4, "three_stars": 7, "opening": [0, 32, 0, 0, 32, 0, 2, 2, 0, 0, 32, 0, 16, 0, 0, 0], "first_tiles": []}',12,'luudldlddldd',3);
CREATE TABLE "solo_draft" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "goal_kind" varchar(8) NOT NULL, "goal_tile" integer unsigned NOT NULL CHECK ("goal_tile" >= 0), "goal_count" integer unsigned NOT NULL CHECK ("goal_count" >= 0), "limit" smallint unsigned NOT NULL CHECK ("limit" >= 0), "two_stars" smallint unsigned NOT NULL CHECK ("two_stars" >= 0), "three_stars" smallint unsigned NOT NULL CHECK ("three_stars" >= 0), "opening" text NOT NULL CHECK ((JSON_VALID("opening") OR "opening" IS NULL)), "first_tiles" text NOT NULL CHECK ((JSON_VALID("first_tiles") OR "first_tiles" IS NULL)), "token" varchar(16) NOT NULL UNIQUE, "name" varchar(40) NOT NULL, "idea" varchar(120) NOT NULL, "seed" varchar(64) NOT NULL, "saved_at" datetime NOT NULL, "maker_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "proposal_id" bigint NULL REFERENCES "solo_proposal" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "solo_draft" VALUES(3,4,'tile',64,0,0,0,0,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 32, 0]','[]','cg3xce12lpkh7321','Next week','','made','2026-12-21 12:00:00',3,1);
CREATE TABLE "solo_pastterms" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "weekday" smallint unsigned NOT NULL CHECK ("weekday" >= 0), "last_day" date NOT NULL, "terms" text NOT NULL CHECK ((JSON_VALID("terms") OR "terms" IS NULL)));
INSERT INTO "solo_pastterms" VALUES(1,0,'2026-12-21','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 20, "two_stars": 4, "three_stars": 7, "opening": [], "first_tiles": []}');
CREATE TABLE "solo_playerround" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "side" smallint unsigned NOT NULL CHECK ("side" >= 0), "goal_kind" varchar(8) NOT NULL, "goal_tile" integer unsigned NOT NULL CHECK ("goal_tile" >= 0), "goal_count" integer unsigned NOT NULL CHECK ("goal_count" >= 0), "limit" smallint unsigned NOT NULL CHECK ("limit" >= 0), "two_stars" smallint unsigned NOT NULL CHECK ("two_stars" >= 0), "three_stars" smallint unsigned NOT NULL CHECK ("three_stars" >= 0), "opening" text NOT NULL CHECK ((JSON_VALID("opening") OR "opening" IS NULL)), "first_tiles" text NOT NULL CHECK ((JSON_VALID("first_tiles") OR "first_tiles" IS NULL)), "token" varchar(16) NOT NULL UNIQUE, "name" varchar(40) NOT NULL, "idea" varchar(120) NOT NULL, "seed" varchar(64) NOT NULL, "draft_token" varchar(16) NOT NULL, "solution" text NOT NULL, "published_at" datetime NOT NULL, "taken_down_at" datetime NULL, "maker_id" bigint NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "solo_playerround" VALUES(1,4,'tile',64,0,4,1,2,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 32, 0]','[]','rqc021vvx8r6g8m0','Two steps','','made','69lwttw4k1ngs467','rl','2026-12-21 12:00:00',NULL,3);
INSERT INTO "solo_playerround" VALUES(2,4,'tile',64,0,4,1,2,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 32, 0]','[]','edjsthgqy4oernew','Rude','','made','6kjenjzhvycmsbob','rl','2026-12-21 12:00:00','2026-12-21 12:00:00',3);
CREATE TABLE "solo_proofjob" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "status" varchar(7) NOT NULL, "requested_at" datetime NOT NULL, "claim" varchar(32) NOT NULL, "claimed_until" datetime NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "candidates" text NOT NULL CHECK ((JSON_VALID("candidates") OR "candidates" IS NULL)), "next_url" text NOT NULL, "report" text NOT NULL CHECK ((JSON_VALID("report") OR "report" IS NULL)));
CREATE TABLE "solo_proposal" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "status" varchar(7) NOT NULL, "requested_at" datetime NOT NULL, "claim" varchar(32) NOT NULL, "claimed_until" datetime NOT NULL, "tries" smallint unsigned NOT NULL CHECK ("tries" >= 0), "stored_terms" text NOT NULL CHECK ((JSON_VALID("stored_terms") OR "stored_terms" IS NULL)), "seed" varchar(64) NOT NULL, "searches_done" smallint unsigned NOT NULL CHECK ("searches_done" >= 0), "stored_findings" text NULL CHECK ((JSON_VALID("stored_findings") OR "stored_findings" IS NULL)), "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "solo_proposal" VALUES(1,'done','2026-12-21 12:00:00','65df56881678ce3fe99cb3b358666e2d','2026-12-21 12:00:10',0,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 64, "count": 0}, "limit": 500, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 32, 0], "first_tiles": []}','made',5,'{"format": 1, "solution": "rl", "fewest": 2, "results": {"good_with_slips": [12, [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 6]], "circle": [8, [3, 3, 3, 3, 4, 6, 6, 7]], "circle_with_slips": [40, [2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 8, 11]], "pattern": [40, [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 6, 6, 7, 8, 9, 10, 13, 29, 30, 31, 31, 36, 48]], "pattern_with_slips": [40, [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 5, 6, 6, 7, 9, 9, 10, 13, 25, 32, 34, 36, 43]], "random": [40, [2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 6, 6, 7, 7, 9, 9, 11, 12, 13, 15, 19, 25, 25, 36, 46]], "corner": [16, [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]], "hint": [1, [2]]}}',3);
CREATE TABLE "solo_receipt" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "game_id" varchar(32) NOT NULL, "revision" integer unsigned NOT NULL CHECK ("revision" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "run_id" bigint NOT NULL REFERENCES "solo_run" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "solo_receipt" VALUES(1,'00000000000000000000000000000001',28,1,51);
INSERT INTO "solo_receipt" VALUES(2,'00000000000000000000000000000002',10,12,50);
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
INSERT INTO "solo_round" VALUES(38,5,'tiles',128,5,67,14,39,'[0, 0, 128, 0, 0, 0, 0, 0, 0, 0, 0, 0, 128, 2, 32, 0, 64, 16, 0, 128, 0, 0, 128, 0, 0]','[]',38,'Constellation','round-38-180','rlrrlrruulrurululrul','Five 128s, and no two may meet. Keep a small tile between each pair.');
INSERT INTO "solo_round" VALUES(39,5,'score',0,8000,52,15,27,'[4, 4, 2, 2, 2, 2, 0, 8, 0, 4, 2048, 0, 256, 128, 32, 8, 512, 2, 64, 0, 16, 1024, 4, 8, 16]','[]',39,'The Treasury','round-39-147','ullrurddlurlul','The vault is packed. Free some cells, then thread every large tile in order.');
CREATE TABLE "solo_run" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "mode" varchar(16) NOT NULL, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "day" date NULL, "stored_terms" text NOT NULL CHECK ((JSON_VALID("stored_terms") OR "stored_terms" IS NULL)), "seed" varchar(64) NOT NULL, "cells" text NOT NULL CHECK ((JSON_VALID("cells") OR "cells" IS NULL)), "score" integer unsigned NOT NULL CHECK ("score" >= 0), "moves_made" integer unsigned NOT NULL CHECK ("moves_made" >= 0), "tally" integer unsigned NOT NULL CHECK ("tally" >= 0), "largest_tile" integer unsigned NOT NULL CHECK ("largest_tile" >= 0), "version" integer unsigned NOT NULL CHECK ("version" >= 0), "last_post" varchar(32) NOT NULL, "kept_going" bool NOT NULL, "counts" bool NOT NULL, "ending" varchar(8) NOT NULL, "stars" smallint unsigned NOT NULL CHECK ("stars" >= 0), "started_at" datetime NOT NULL, "finished_at" datetime NULL, "moves" text NOT NULL, "player_id" bigint NOT NULL REFERENCES "accounts_player" ("id") DEFERRABLE INITIALLY DEFERRED, "copied_from" bigint unsigned NULL CHECK ("copied_from" >= 0), "is_set_aside" bool NOT NULL, "moved_at" datetime NULL, "played_ms" bigint unsigned NOT NULL CHECK ("played_ms" >= 0), "deadline" bigint NULL, "scored_at" datetime NULL, "stored_origin" text NULL CHECK ((JSON_VALID("stored_origin") OR "stored_origin" IS NULL)), "is_second_attempt" bool DEFAULT 0 NOT NULL, "is_unranked" bool DEFAULT 0 NOT NULL, "is_coached" bool DEFAULT 0 NOT NULL);
INSERT INTO "solo_run" VALUES(1,'race',1,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','8d778d4d891607fe0a0471191d204714','[0, 2, 4, 2, 0, 0, 0, 4, 0, 0, 0, 16, 0, 2, 0, 2]',48,12,0,16,13,'',1,0,'time_up',0,'2026-11-11 12:00:16.783545','2026-11-11 12:00:17.607483','ldruldruldru',3,NULL,0,'2026-11-11 12:00:16.783545',0,NULL,'2026-11-11 12:00:16.783545',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(2,'open_race',2,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','54db07fed2773b5d237851332039433e','[0, 2, 2, 2, 0, 0, 16, 4, 0, 0, 0, 2, 0, 0, 0, 2]',48,12,0,16,13,'',1,0,'time_up',0,'2026-11-11 12:00:16.789101','2026-11-11 12:00:16.805387','ldruldruldru',3,NULL,0,'2026-11-11 12:00:16.789101',0,NULL,'2026-11-11 12:00:16.789101',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(3,'club_round',3,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 8, 4, 0, 0]',20,3,0,8,3,'',0,0,'cleared',3,'2026-11-11 12:00:16.827173','2026-11-11 12:00:16.827173','lud',3,NULL,0,'2026-11-11 12:00:16.827173',0,NULL,'2026-11-11 12:00:16.827173',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(4,'daily',0,'2026-11-11','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 70, "two_stars": 15, "three_stars": 26, "opening": [16, 32, 0, 2, 0, 32, 0, 16, 0, 512, 16, 0, 8192, 0, 2048, 2], "first_tiles": []}','c5977537f9a74bac82cae7555e3ebdb48a7cac92b8e3389b568c7928b37e11cd','[2, 4, 2, 4, 8, 2048, 4, 512, 4, 32, 8192, 2, 2, 64, 4, 16]',128,15,1,8192,15,'',0,1,'lost',0,'2026-11-11 12:00:16.862891','2026-11-11 12:00:16.862891','ldruldruldruldr',3,NULL,0,'2026-11-11 12:00:16.862891',0,NULL,'2026-11-11 12:00:16.862891',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(5,'race',1,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','8d778d4d891607fe0a0471191d204714','[2, 16, 4, 4, 8, 2, 16, 4, 0, 0, 2, 0, 0, 0, 0, 0]',112,24,0,16,25,'',1,0,'time_up',0,'2026-11-11 12:00:17.235469','2026-11-11 12:00:17.607483','ldruldruldruldruldruldru',5,NULL,0,'2026-11-11 12:00:17.235469',0,NULL,'2026-11-11 12:00:17.235469',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(6,'open_race',2,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','54db07fed2773b5d237851332039433e','[0, 4, 32, 2, 0, 0, 8, 8, 0, 0, 0, 0, 0, 0, 2, 0]',156,24,0,32,25,'',1,0,'time_up',0,'2026-11-11 12:00:17.243423','2026-11-11 12:00:17.262197','ldruldruldruldruldruldru',5,NULL,0,'2026-11-11 12:00:17.243423',0,NULL,'2026-11-11 12:00:17.243423',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(7,'club_round',3,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 8, 4, 0, 0]',20,3,0,8,3,'',0,0,'cleared',3,'2026-11-11 12:00:17.289128','2026-11-11 12:00:17.289128','lud',5,NULL,0,'2026-11-11 12:00:17.289128',0,NULL,'2026-11-11 12:00:17.289128',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(8,'daily',0,'2026-11-11','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 70, "two_stars": 15, "three_stars": 26, "opening": [16, 32, 0, 2, 0, 32, 0, 16, 0, 512, 16, 0, 8192, 0, 2048, 2], "first_tiles": []}','c5977537f9a74bac82cae7555e3ebdb48a7cac92b8e3389b568c7928b37e11cd','[2, 4, 2, 4, 8, 2048, 4, 512, 4, 32, 8192, 2, 2, 64, 4, 16]',128,15,1,8192,15,'',0,1,'lost',0,'2026-11-11 12:00:17.309608','2026-11-11 12:00:17.309608','ldruldruldruldr',5,NULL,0,'2026-11-11 12:00:17.309608',0,NULL,'2026-11-11 12:00:17.309608',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(9,'race',1,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','8d778d4d891607fe0a0471191d204714','[2, 16, 8, 4, 0, 4, 4, 32, 0, 0, 8, 4, 0, 0, 0, 2]',208,36,0,32,37,'',1,0,'time_up',0,'2026-11-11 12:00:17.323001','2026-11-11 12:00:17.607483','ldruldruldruldruldruldruldruldruldru',6,NULL,0,'2026-11-11 12:00:17.323001',0,NULL,'2026-11-11 12:00:17.323001',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(10,'open_race',2,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','54db07fed2773b5d237851332039433e','[4, 4, 2, 2, 2, 8, 16, 8, 0, 0, 32, 4, 0, 2, 0, 0]',204,36,0,32,37,'',1,0,'time_up',0,'2026-11-11 12:00:17.328821','2026-11-11 12:00:17.341335','ldruldruldruldruldruldruldruldruldru',6,NULL,0,'2026-11-11 12:00:17.328821',0,NULL,'2026-11-11 12:00:17.328821',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(11,'club_round',3,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 8, 4, 0, 0]',20,3,0,8,3,'',0,0,'cleared',3,'2026-11-11 12:00:17.359324','2026-11-11 12:00:17.359324','lud',6,NULL,0,'2026-11-11 12:00:17.359324',0,NULL,'2026-11-11 12:00:17.359324',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(12,'daily',0,'2026-11-11','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 70, "two_stars": 15, "three_stars": 26, "opening": [16, 32, 0, 2, 0, 32, 0, 16, 0, 512, 16, 0, 8192, 0, 2048, 2], "first_tiles": []}','c5977537f9a74bac82cae7555e3ebdb48a7cac92b8e3389b568c7928b37e11cd','[2, 4, 2, 4, 8, 2048, 4, 512, 4, 32, 8192, 2, 2, 64, 4, 16]',128,15,1,8192,15,'',0,1,'lost',0,'2026-11-11 12:00:17.369744','2026-11-11 12:00:17.369744','ldruldruldruldr',6,NULL,0,'2026-11-11 12:00:17.369744',0,NULL,'2026-11-11 12:00:17.369744',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(13,'race',1,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','8d778d4d891607fe0a0471191d204714','[2, 4, 8, 4, 0, 16, 16, 16, 0, 4, 4, 2, 0, 0, 32, 0]',288,48,0,32,49,'',1,0,'time_up',0,'2026-11-11 12:00:17.387723','2026-11-11 12:00:17.607483','ldruldruldruldruldruldruldruldruldruldruldruldru',7,NULL,0,'2026-11-11 12:00:17.387723',0,NULL,'2026-11-11 12:00:17.387723',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(14,'open_race',2,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','54db07fed2773b5d237851332039433e','[8, 2, 4, 2, 0, 32, 16, 8, 0, 0, 8, 32, 0, 2, 0, 2]',324,48,0,32,49,'',1,0,'time_up',0,'2026-11-11 12:00:17.391140','2026-11-11 12:00:17.402628','ldruldruldruldruldruldruldruldruldruldruldruldru',7,NULL,0,'2026-11-11 12:00:17.391140',0,NULL,'2026-11-11 12:00:17.391140',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(15,'club_round',3,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 8, 4, 0, 0]',20,3,0,8,3,'',0,0,'cleared',3,'2026-11-11 12:00:17.417062','2026-11-11 12:00:17.417062','lud',7,NULL,0,'2026-11-11 12:00:17.417062',0,NULL,'2026-11-11 12:00:17.417062',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(16,'daily',0,'2026-11-11','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 70, "two_stars": 15, "three_stars": 26, "opening": [16, 32, 0, 2, 0, 32, 0, 16, 0, 512, 16, 0, 8192, 0, 2048, 2], "first_tiles": []}','c5977537f9a74bac82cae7555e3ebdb48a7cac92b8e3389b568c7928b37e11cd','[2, 4, 2, 4, 8, 2048, 4, 512, 4, 32, 8192, 2, 2, 64, 4, 16]',128,15,1,8192,15,'',0,1,'lost',0,'2026-11-11 12:00:17.452009','2026-11-11 12:00:17.452009','ldruldruldruldr',7,NULL,0,'2026-11-11 12:00:17.452009',0,NULL,'2026-11-11 12:00:17.452009',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(21,'round',1,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 8, 4, 0, 0]',20,3,0,8,3,'',0,1,'cleared',3,'2026-12-21 12:00:00','2026-12-21 12:00:00','lud',1,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(22,'round',2,NULL,'{"format": 1, "side": 4, "goal": {"kind": "score", "tile": 0, "count": 24}, "limit": 99, "two_stars": 4, "three_stars": 7, "opening": [0, 0, 0, 0, 0, 2, 2, 0, 0, 2, 2, 0, 0, 0, 0, 0], "first_tiles": []}','round-2-1','[0, 0, 0, 0, 0, 2, 0, 0, 8, 0, 0, 0, 4, 0, 0, 4]',24,5,0,8,5,'',0,1,'cleared',3,'2026-12-21 12:00:00','2026-12-21 12:00:00','rrlud',1,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(23,'round',3,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 16, "count": 0}, "limit": 20, "two_stars": 5, "three_stars": 9, "opening": [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 2, 0], "first_tiles": [[1, 2], [8, 2], [1, 2], [3, 2], [2, 4], [11, 2], [1, 2], [2, 2], [7, 2], [2, 2], [3, 2]]}','round-3-1','[2, 0, 0, 2, 2, 0, 0, 0, 4, 0, 0, 0, 2, 16, 0, 0]',48,11,0,16,11,'',0,1,'cleared',3,'2026-12-21 12:00:00','2026-12-21 12:00:00','ddddddlddll',1,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(24,'round',1,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[4, 0, 0, 0, 8, 2, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0]',20,5,0,8,5,'',0,1,'cleared',3,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldrul',9,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(25,'daily',0,'2026-12-19','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 56, "two_stars": 16, "three_stars": 26, "opening": [0, 0, 32, 8192, 0, 512, 2, 2048, 2, 32, 16, 0, 16, 16, 0, 32], "first_tiles": []}','e5d7b1f9cc4208a31e34860ab4aa39bcfccd07b6bb29efb440b22d04f99a319e','[4, 2, 512, 2, 2, 32, 8192, 32, 64, 4, 2048, 8, 2, 16, 2, 4]',120,12,1,8192,12,'',0,1,'lost',0,'2026-12-19 12:00:00','2026-12-19 12:00:00','ldruldruldru',1,NULL,0,'2026-12-19 12:00:00',0,NULL,'2026-12-19 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(26,'daily',0,'2026-12-19','{"format": 1, "side": 4, "goal": {"kind": "merges", "tile": 32, "count": 3}, "limit": 56, "two_stars": 16, "three_stars": 26, "opening": [0, 0, 32, 8192, 0, 512, 2, 2048, 2, 32, 16, 0, 16, 16, 0, 32], "first_tiles": []}','e5d7b1f9cc4208a31e34860ab4aa39bcfccd07b6bb29efb440b22d04f99a319e','[4, 2, 512, 2, 2, 32, 8192, 32, 64, 4, 2048, 8, 2, 16, 2, 4]',120,12,1,8192,12,'',0,1,'lost',0,'2026-12-19 12:00:00','2026-12-19 12:00:00','ldruldruldru',2,NULL,0,'2026-12-19 12:00:00',0,NULL,'2026-12-19 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(27,'daily',0,'2026-12-20','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 256, "count": 0}, "limit": 34, "two_stars": 5, "three_stars": 11, "opening": [0, 0, 0, 2, 0, 0, 0, 0, 128, 64, 32, 0, 2, 0, 2, 0], "first_tiles": []}','94a483f6d6b85fca41f8ed7069aec849d1a022d5bb501392a7f0351458e3043d','[0, 0, 0, 0, 4, 16, 0, 0, 128, 128, 4, 0, 2, 16, 4, 4]',416,34,0,128,34,'',0,1,'lost',0,'2026-12-20 12:00:00','2026-12-20 12:00:00','ldruldruldruldruldruldruldruldruld',1,NULL,0,'2026-12-20 12:00:00',0,NULL,'2026-12-20 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(28,'daily',0,'2026-12-20','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 256, "count": 0}, "limit": 34, "two_stars": 5, "three_stars": 11, "opening": [0, 0, 0, 2, 0, 0, 0, 0, 128, 64, 32, 0, 2, 0, 2, 0], "first_tiles": []}','94a483f6d6b85fca41f8ed7069aec849d1a022d5bb501392a7f0351458e3043d','[0, 0, 0, 0, 4, 16, 0, 0, 128, 128, 4, 0, 2, 16, 4, 4]',416,34,0,128,34,'',0,1,'lost',0,'2026-12-20 12:00:00','2026-12-20 12:00:00','ldruldruldruldruldruldruldruldruld',2,NULL,0,'2026-12-20 12:00:00',0,NULL,'2026-12-20 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(29,'daily',0,'2026-12-21','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 20, "two_stars": 4, "three_stars": 7, "opening": [0, 32, 0, 0, 32, 0, 2, 2, 0, 0, 32, 0, 16, 0, 0, 0], "first_tiles": []}','e0d98a3ff346622b1e61cbd15bda7b1b146c23e3999c1bc997b7e58a125d6ee5','[4, 32, 16, 4, 8, 0, 2, 8, 2, 0, 16, 64, 0, 0, 0, 4]',148,20,0,64,20,'',0,1,'lost',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldru',1,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(30,'daily',0,'2026-12-21','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 20, "two_stars": 4, "three_stars": 7, "opening": [0, 32, 0, 0, 32, 0, 2, 2, 0, 0, 32, 0, 16, 0, 0, 0], "first_tiles": []}','e0d98a3ff346622b1e61cbd15bda7b1b146c23e3999c1bc997b7e58a125d6ee5','[4, 32, 16, 4, 8, 0, 2, 8, 2, 0, 16, 64, 0, 0, 0, 4]',148,20,0,64,20,'',0,1,'lost',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldru',2,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(31,'practice',0,'2026-12-14','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 20, "two_stars": 4, "three_stars": 7, "opening": [2, 0, 2, 0, 0, 0, 0, 0, 0, 4, 32, 8, 4, 0, 0, 64], "first_tiles": []}','2895627fce24d5ab63c9494b5114a61e318fbfb7f4759e11ea618950acaf98f2','[2, 4, 8, 2, 2, 8, 32, 8, 0, 0, 64, 16, 0, 0, 4, 8]',92,20,0,64,20,'',0,0,'lost',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldru',1,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(32,'round_trial',20,NULL,'{"format": 1, "side": 5, "goal": {"kind": "score", "tile": 0, "count": 2000}, "limit": 28, "two_stars": 7, "three_stars": 10, "opening": [0, 0, 64, 0, 0, 0, 0, 32, 0, 0, 8, 2, 8, 2, 128, 0, 0, 256, 0, 0, 0, 0, 512, 0, 0], "first_tiles": []}','round-20-102','[0, 2, 64, 2, 4, 0, 8, 256, 8, 512, 0, 32, 2, 128, 32, 0, 0, 0, 16, 4, 0, 0, 2, 0, 0]',176,28,0,512,28,'',0,0,'lost',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldruldruldru',1,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(33,'weekday_trial',0,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 25, "two_stars": 4, "three_stars": 7, "opening": [0, 4, 0, 0, 8, 2, 0, 0, 0, 2, 32, 2, 64, 0, 0, 0], "first_tiles": []}','trial','[32, 2, 16, 4, 2, 16, 64, 2, 8, 16, 0, 0, 2, 0, 2, 0]',140,25,0,64,25,'',0,0,'lost',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldruldrul',1,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(34,'tutorial',1,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 4, "count": 0}, "limit": 30, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0], "first_tiles": []}','tutorial','[0, 0, 0, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]',4,1,0,4,1,'',0,0,'cleared',3,'2026-12-21 12:00:00','2026-12-21 12:00:00','l',2,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(35,'easy',0,NULL,'{"format": 1, "side": 5, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 2], "first_tiles": []}','4a8e8e06ac0df24a5b3455483ff582f1','[2, 128, 32, 2048, 16, 4, 16, 8, 32, 4, 0, 64, 2, 0, 2, 0, 2, 0, 0, 4, 0, 0, 0, 0, 8]',21544,1079,0,2048,1079,'',0,1,'',0,'2026-12-21 12:00:00',NULL,'ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrulruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldru',2,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(36,'classic',0,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0], "first_tiles": []}','ae220e84a12bcbda8105117c0b2952f2','[2, 8, 4, 2, 8, 64, 32, 64, 16, 128, 16, 4, 2, 4, 2, 32]',1712,169,0,128,169,'',0,1,'over',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrulduldruldruldruldruldruldruldruldruldruldruldruldruld',1,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(37,'from_here',0,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0], "first_tiles": []}','ae220e84a12bcbda8105117c0b2952f2','[2, 4, 32, 2, 0, 0, 4, 8, 0, 0, 0, 2, 0, 0, 0, 0]',132,20,0,32,0,'',0,0,'',0,'2026-12-21 12:00:00',NULL,'ldruldruldruldruldru',1,NULL,0,NULL,0,NULL,NULL,'{"format": 1, "slot": {"mode": "classic", "number": 0, "day": null}, "moves_made": 20, "has_new_tiles": false}',0,0,0);
INSERT INTO "solo_run" VALUES(38,'classic',0,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 2, 0, 0], "first_tiles": []}','e0f7671be2d52d162a8725fad7079e4e','[0, 0, 0, 0, 4, 0, 0, 0, 2, 0, 0, 0, 16, 4, 2, 0]',44,9,0,16,10,'',0,1,'',0,'2026-12-21 12:00:00',NULL,'ldldldldl',1,NULL,1,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(39,'classic',0,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 2], "first_tiles": []}','6913b2c35cd4355bd5c30a5a7bec8225','[0, 2, 0, 2, 0, 0, 0, 2, 0, 0, 4, 16, 0, 4, 8, 2]',72,18,0,16,20,'',0,0,'',0,'2026-12-21 12:00:00',NULL,'ldruldrudruldruldr',1,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(40,'classic',0,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0], "first_tiles": []}','5e734d14e5bda7fb908583283d34ba87','[2, 64, 2, 16, 8, 256, 4, 64, 4, 16, 8, 32, 2, 4, 2, 4]',2608,218,0,256,218,'',0,1,'over',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','druldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrudruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrudruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrul',10,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(41,'race',3,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','a78477fe61dcdaf2b410680178e9216e','[2, 4, 8, 2, 128, 32, 64, 4, 2, 16, 4, 8, 16, 256, 64, 4]',3384,283,0,256,283,'',1,0,'over',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrlrlruldrulruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrudruldruldruldruldruldruldruldruldruldruldruldrldruldruldrldrulduldruldrudruldruldrud',14,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(42,'race',3,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','a78477fe61dcdaf2b410680178e9216e','[2, 8, 16, 4, 0, 0, 16, 2, 0, 4, 0, 0, 0, 0, 0, 0]',104,20,0,16,21,'',1,0,'time_up',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldru',13,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(43,'race',4,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','4d08f0d4a140816b9e209a22d71b35a3','[0, 0, 0, 2, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 4, 2]',4,3,0,4,3,'',1,0,'',0,'2026-12-21 12:00:00',NULL,'ldr',13,NULL,0,'2026-12-21 12:00:00',0,1794399012896,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(44,'classic',0,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "first_tiles": []}','challenge','[2, 16, 8, 2, 4, 2, 32, 4, 64, 32, 16, 8, 4, 128, 4, 2]',1448,152,0,128,152,'',0,1,'over',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrudulruldruldruldruldruldr',3,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(45,'open_race',5,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "first_tiles": []}','challenge','[2, 16, 8, 2, 4, 2, 32, 4, 64, 32, 16, 8, 4, 128, 4, 2]',1448,152,0,128,152,'',1,0,'over',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrudulruldruldruldruldruldr',15,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(46,'3x3',0,NULL,'{"format": 1, "side": 3, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 2, 2], "first_tiles": []}','6c21211e7a14fd0975985f33ab320981','[2, 4, 2, 8, 64, 4, 2, 8, 2]',352,44,0,64,44,'',0,1,'over',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldrulduldruldruldruldruldruldrldruldrulr',3,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(47,'6x6',0,NULL,'{"format": 1, "side": 6, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0], "first_tiles": []}','10febc7c8152da4790f63eadb9c9b26d','[0, 0, 2, 32, 4, 2, 0, 0, 4, 0, 16, 16, 0, 0, 0, 0, 4, 4, 0, 0, 0, 0, 0, 2, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0]',232,40,0,32,40,'',0,1,'',0,'2026-12-21 12:00:00',NULL,'ldruldruldruldruldruldruldruldruldruldru',3,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(48,'easy',0,NULL,'{"format": 1, "side": 5, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "first_tiles": []}','0c17fa7f74f6141f8aecb3c2ea2a6d4d','[2, 2, 2, 16, 4, 0, 0, 0, 4, 2, 0, 0, 0, 0, 16, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0]',92,20,0,16,20,'',0,0,'',0,'2026-12-21 12:00:00',NULL,'ldruldruldruldruldru',3,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,1);
INSERT INTO "solo_run" VALUES(49,'round',1,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 8, "count": 0}, "limit": 15, "two_stars": 5, "three_stars": 10, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 2, 0, 2, 2], "first_tiles": []}','round-1-1','[0, 0, 0, 0, 0, 0, 0, 2, 4, 0, 0, 0, 4, 2, 0, 0]',8,2,0,4,2,'',0,1,'',0,'2026-12-21 12:00:00',NULL,'ld',3,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,1);
INSERT INTO "solo_run" VALUES(50,'classic',0,NULL,'{"format": 2, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0], "first_tiles": [], "browser_tiles": {"after": 11, "seed": "0123456789abcdef0123456789abcdef"}}','efa9a8f5b4c2e3807dd3be4d68cca086','[0, 0, 0, 0, 2, 32, 0, 0, 2, 4, 0, 0, 4, 2, 2, 0]',132,21,0,32,12,'',0,1,'',0,'2026-12-21 12:00:00',NULL,'druldruldruldruldruld',3,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,1,0);
INSERT INTO "solo_run" VALUES(51,'3x3',0,NULL,'{"format": 2, "side": 3, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [2, 0, 0, 0, 2, 0, 0, 0, 0], "first_tiles": [], "browser_tiles": {"after": 0, "seed": "0123456789abcdef0123456789abcdef"}}','','[2, 4, 2, 4, 32, 8, 2, 8, 4]',160,28,0,32,1,'',0,1,'over',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruduldruldruldruldrulr',3,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,1,0);
INSERT INTO "solo_run" VALUES(52,'open_race',7,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','homework','[2, 4, 8, 4, 8, 128, 4, 32, 4, 2, 8, 4, 2, 8, 16, 2]',968,101,0,128,101,'',1,0,'over',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrlr',17,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(53,'open_race',7,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','homework','[0, 4, 2, 2, 0, 2, 16, 4, 0, 2, 8, 2, 0, 0, 0, 4]',72,20,0,16,20,'',1,0,'',0,'2026-12-21 12:00:00',NULL,'ldruldruldruldruldru',3,NULL,0,'2026-12-21 12:00:00',0,1794399012896,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(54,'player_round',1,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 64, "count": 0}, "limit": 4, "two_stars": 1, "three_stars": 2, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 32, 0], "first_tiles": []}','made','[2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 64, 0, 0, 0]',96,2,0,64,2,'',0,1,'cleared',3,'2026-12-21 12:00:00','2026-12-21 12:00:00','rl',15,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(55,'draft_trial',3,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 64, "count": 0}, "limit": 500, "two_stars": 1, "three_stars": 2, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 32, 0], "first_tiles": []}','made','[2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32, 32, 0, 0]',32,1,0,32,1,'',0,0,'',0,'2026-12-21 12:00:00',NULL,'l',3,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(56,'open_race',9,NULL,'{"format": 1, "side": 4, "goal": null, "limit": 0, "two_stars": 0, "three_stars": 0, "opening": [], "first_tiles": []}','b6de0bc0449384e768fbf5003e153df6','[4, 2, 4, 2, 16, 4, 128, 16, 4, 8, 4, 2, 2, 64, 2, 32]',1296,132,0,128,132,'',1,0,'over',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldruldrulruldruldruldruldruldruldruldruldruldruldrul',5,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(57,'club_round',8,NULL,'{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 64, "count": 0}, "limit": 4, "two_stars": 1, "three_stars": 2, "opening": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 32, 0], "first_tiles": []}','made','[2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 64, 0, 0, 0]',96,2,0,64,2,'',0,0,'cleared',3,'2026-12-21 12:00:00','2026-12-21 12:00:00','rl',5,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
INSERT INTO "solo_run" VALUES(58,'daily',0,'2026-12-21','{"format": 1, "side": 4, "goal": {"kind": "tile", "tile": 128, "count": 0}, "limit": 20, "two_stars": 4, "three_stars": 7, "opening": [0, 32, 0, 0, 32, 0, 2, 2, 0, 0, 32, 0, 16, 0, 0, 0], "first_tiles": []}','e0d98a3ff346622b1e61cbd15bda7b1b146c23e3999c1bc997b7e58a125d6ee5','[4, 32, 16, 4, 8, 0, 2, 8, 2, 0, 16, 64, 0, 0, 0, 4]',148,20,0,64,20,'',0,1,'lost',0,'2026-12-21 12:00:00','2026-12-21 12:00:00','ldruldruldruldruldru',5,NULL,0,'2026-12-21 12:00:00',0,NULL,'2026-12-21 12:00:00',NULL,0,0,0);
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
CREATE INDEX "accounts_player_other_name_key_a5c56d2e" ON "accounts_player" ("other_name_key");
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
CREATE UNIQUE INDEX "one_checkpoint_a_move" ON "solo_checkpoint" ("run_id", "moves_made");
CREATE UNIQUE INDEX "one_past_terms_a_day" ON "solo_pastterms" ("weekday", "last_day");
CREATE INDEX "solo_receipt_game_id_59af76de" ON "solo_receipt" ("game_id");
CREATE INDEX "solo_receipt_run_id_946ee2a3" ON "solo_receipt" ("run_id");
CREATE UNIQUE INDEX "one_daily_attempt" ON "solo_run" ("player_id", "day") WHERE "mode" = 'daily';
CREATE UNIQUE INDEX "one_run_in_progress" ON "solo_run" ("player_id", "mode", "number") WHERE ("day" IS NULL AND "finished_at" IS NULL AND NOT "is_set_aside");
CREATE UNIQUE INDEX "one_dated_run_in_progress" ON "solo_run" ("player_id", "mode", "day") WHERE ("finished_at" IS NULL AND NOT "is_set_aside");
CREATE INDEX "best_runs" ON "solo_run" ("player_id", "mode", "counts", "score");
CREATE INDEX "run_history" ON "solo_run" ("player_id", "finished_at");
CREATE INDEX "player_round_runs" ON "solo_run" ("number") WHERE "mode" = 'player_round';
CREATE INDEX "solo_draft_maker_id_719f2440" ON "solo_draft" ("maker_id");
CREATE INDEX "solo_playerround_maker_id_0459f898" ON "solo_playerround" ("maker_id");
CREATE INDEX "solo_proposal_player_id_75fda44c" ON "solo_proposal" ("player_id");
CREATE INDEX "pending_proposals" ON "solo_proposal" ("status") WHERE "status" = 'pending';
CREATE INDEX "solo_draft_proposal_id_6f5b8eeb" ON "solo_draft" ("proposal_id");
CREATE UNIQUE INDEX "one_racer_a_player" ON "races_racer" ("series_id", "player_id");
CREATE INDEX "races_racer_player_id_ea4fdc8a" ON "races_racer" ("player_id");
CREATE INDEX "races_racer_merged_into_id_7ef9e69b" ON "races_racer" ("merged_into_id");
CREATE UNIQUE INDEX "one_race_a_number" ON "races_race" ("series_id", "number");
CREATE INDEX "races_race_sender_id_36632231" ON "races_race" ("sender_id");
CREATE INDEX "race_deadlines" ON "races_race" ("deadline");
CREATE INDEX "race_phases" ON "races_race" ("phase", "closes_at");
CREATE INDEX "race_seeds" ON "races_race" ("seed", "phase");
CREATE UNIQUE INDEX "one_entry_a_racer" ON "races_entry" ("race_id", "racer_id");
CREATE INDEX "races_entry_racer_id_d48de394" ON "races_entry" ("racer_id");
CREATE INDEX "entry_deadlines" ON "races_entry" ("deadline");
CREATE INDEX "races_series_host_id_7a1bfea5" ON "races_series" ("host_id");
CREATE INDEX "matches_connection_player_id_0db643cf" ON "matches_connection" ("player_id");
CREATE INDEX "matches_connection_topic_96b41f84" ON "matches_connection" ("topic");
CREATE UNIQUE INDEX "one_match_checkpoint" ON "matches_checkpoint" ("match_id", "version");
CREATE INDEX "match_deadlines" ON "matches_match" ("deadline") WHERE "deadline" IS NOT NULL;
CREATE INDEX "matches_to_watch" ON "matches_match" ("created_at" DESC) WHERE ("ended_at" IS NULL AND NOT "private");
CREATE INDEX "unplayed_matches" ON "matches_match" ("created_at") WHERE "unplayed";
CREATE UNIQUE INDEX "one_live_match_a_player" ON "matches_seat" ("player_id") WHERE "engaged";
CREATE INDEX "match_history" ON "matches_seat" ("player_id", "ended_at" DESC);
CREATE INDEX "rematches" ON "matches_seat" ("player_id") WHERE "rematch_offered";
CREATE INDEX "awaited_seats" ON "matches_seat" ("player_id") WHERE "awaited";
CREATE INDEX "clubs_entrant_member_id_831cc412" ON "clubs_entrant" ("member_id");
CREATE INDEX "clubs_clubracer_member_id_08c3fc24" ON "clubs_clubracer" ("member_id");
CREATE INDEX "clubs_result_member_id_4910e1bc" ON "clubs_result" ("member_id");
CREATE INDEX "clubs_result_run_id_2e3d7982" ON "clubs_result" ("run_id");
CREATE INDEX "clubs_event_season_id_1a6e563d" ON "clubs_event" ("season_id");
CREATE INDEX "clubs_standing_member_id_645e303a" ON "clubs_standing" ("member_id");
CREATE UNIQUE INDEX "one_member_a_player" ON "clubs_member" ("club_id", "player_id");
CREATE INDEX "clubs_member_player_id_a0ad77cd" ON "clubs_member" ("player_id");
CREATE UNIQUE INDEX "one_result_a_member" ON "clubs_result" ("event_id", "member_id");
CREATE UNIQUE INDEX "one_season_a_number" ON "clubs_season" ("club_id", "number");
CREATE INDEX "events_by_closing" ON "clubs_event" ("club_id", "closes_at");
CREATE UNIQUE INDEX "one_daily_event_a_day" ON "clubs_event" ("club_id", "day");
CREATE UNIQUE INDEX "one_standing_a_member" ON "clubs_standing" ("season_id", "member_id");
CREATE UNIQUE INDEX "one_fixture_a_pair" ON "clubs_fixture" ("first_id", "second_id") WHERE NOT ("stage" = 'called_off');
CREATE INDEX "clubs_fixture_asked_id_8a5c8387" ON "clubs_fixture" ("asked_id");
CREATE INDEX "clubs_fixture_first_id_5ba2e112" ON "clubs_fixture" ("first_id");
CREATE INDEX "clubs_fixture_second_id_fcd2725d" ON "clubs_fixture" ("second_id");
CREATE INDEX "clubs_fixture_league_id_2c71be43" ON "clubs_fixture" ("league_id");
CREATE UNIQUE INDEX "one_entrant_a_member" ON "clubs_entrant" ("league_id", "member_id");
CREATE INDEX "inbox_subscription_player_id_c62deff3" ON "inbox_subscription" ("player_id");
CREATE INDEX "inbox_block_blocked_id_852d07aa" ON "inbox_block" ("blocked_id");
CREATE INDEX "inbox_notice_due_at_1e4c2397" ON "inbox_notice" ("due_at");
CREATE INDEX "lobby_offer_expires_at_c7e702c8" ON "lobby_offer" ("expires_at");
CREATE INDEX "lobby_offer_match_id_35a95b53" ON "lobby_offer" ("match_id");
CREATE INDEX "lobby_offer_recipient_id_91b0caed" ON "lobby_offer" ("recipient_id");
CREATE INDEX "lobby_offer_player_id_233ba691" ON "lobby_offer" ("player_id");
CREATE INDEX "public_offers" ON "lobby_offer" ("expires_at") WHERE NOT "private";
CREATE UNIQUE INDEX "one_live_offer_a_player" ON "lobby_offer" ("player_id") WHERE "minutes" < 1440;
CREATE UNIQUE INDEX "one_rating_a_game" ON "ratings_rating" ("player_id", "game");
CREATE INDEX "rating_history" ON "ratings_ratingchange" ("player_id", "id");
CREATE INDEX "pending_reviews" ON "records_review" ("requested_at") WHERE "status" = 'pending';
CREATE UNIQUE INDEX "one_entry_a_ranking" ON "records_entry" ("player_id", "ranking");
CREATE INDEX "records_entry_run_id_29a49e73" ON "records_entry" ("run_id");
CREATE INDEX "best_first" ON "records_entry" ("ranking", "value" DESC, "player_id");
CREATE INDEX "bands_in_order" ON "records_band" ("ranking", "floor");
CREATE INDEX "pending_match_reviews" ON "records_matchreview" ("requested_at") WHERE "status" = 'pending';
CREATE UNIQUE INDEX "one_part_at_each_start" ON "records_reviewpart" ("review_id", "start");
CREATE INDEX "pending_tile_checks" ON "records_tilecheck" ("requested_at") WHERE "status" = 'pending';
CREATE INDEX "django_session_expire_date_a5c62663" ON "django_session" ("expire_date");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',84);
INSERT INTO "sqlite_sequence" VALUES('django_content_type',62);
INSERT INTO "sqlite_sequence" VALUES('auth_permission',230);
INSERT INTO "sqlite_sequence" VALUES('auth_group',0);
INSERT INTO "sqlite_sequence" VALUES('accounts_player',17);
INSERT INTO "sqlite_sequence" VALUES('django_admin_log',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accessattempt',0);
INSERT INTO "sqlite_sequence" VALUES('axes_accesslog',0);
INSERT INTO "sqlite_sequence" VALUES('solo_almanac',1);
INSERT INTO "sqlite_sequence" VALUES('solo_round',40);
INSERT INTO "sqlite_sequence" VALUES('solo_run',58);
INSERT INTO "sqlite_sequence" VALUES('solo_dailysolution',1);
INSERT INTO "sqlite_sequence" VALUES('solo_draft',3);
INSERT INTO "sqlite_sequence" VALUES('solo_proposal',1);
INSERT INTO "sqlite_sequence" VALUES('races_racer',19);
INSERT INTO "sqlite_sequence" VALUES('races_race',9);
INSERT INTO "sqlite_sequence" VALUES('races_split',8);
INSERT INTO "sqlite_sequence" VALUES('races_entry',23);
INSERT INTO "sqlite_sequence" VALUES('races_series',7);
INSERT INTO "sqlite_sequence" VALUES('matches_checkpoint',1);
INSERT INTO "sqlite_sequence" VALUES('matches_seat',28);
INSERT INTO "sqlite_sequence" VALUES('clubs_event',11);
INSERT INTO "sqlite_sequence" VALUES('clubs_member',6);
INSERT INTO "sqlite_sequence" VALUES('clubs_season',2);
INSERT INTO "sqlite_sequence" VALUES('clubs_fixture',4);
INSERT INTO "sqlite_sequence" VALUES('lobby_offer',3);
INSERT INTO "sqlite_sequence" VALUES('ratings_rating',4);
INSERT INTO "sqlite_sequence" VALUES('ratings_ratingchange',4);
INSERT INTO "sqlite_sequence" VALUES('records_band',9);
INSERT INTO "sqlite_sequence" VALUES('records_entry',12);
INSERT INTO "sqlite_sequence" VALUES('solo_weekday',7);
INSERT INTO "sqlite_sequence" VALUES('config_usedkey',1);
INSERT INTO "sqlite_sequence" VALUES('matches_heartbeat',1);
INSERT INTO "sqlite_sequence" VALUES('clubs_club',1);
INSERT INTO "sqlite_sequence" VALUES('clubs_result',28);
INSERT INTO "sqlite_sequence" VALUES('clubs_standing',49);
INSERT INTO "sqlite_sequence" VALUES('clubs_entrant',8);
INSERT INTO "sqlite_sequence" VALUES('inbox_pushkey',1);
INSERT INTO "sqlite_sequence" VALUES('inbox_subscription',1);
INSERT INTO "sqlite_sequence" VALUES('solo_pastterms',1);
INSERT INTO "sqlite_sequence" VALUES('solo_checkpoint',7);
INSERT INTO "sqlite_sequence" VALUES('records_reviewpart',1);
INSERT INTO "sqlite_sequence" VALUES('records_puzzle',2);
INSERT INTO "sqlite_sequence" VALUES('inbox_notice',12);
INSERT INTO "sqlite_sequence" VALUES('solo_receipt',2);
INSERT INTO "sqlite_sequence" VALUES('inbox_block',1);
INSERT INTO "sqlite_sequence" VALUES('solo_playerround',2);
INSERT INTO "sqlite_sequence" VALUES('accounts_limitreset',1);
COMMIT;
