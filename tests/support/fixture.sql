-- Two invented firms that use the same ids, dated around Wednesday 15 July 2026.
--   cl-303 Sharma Textiles (with m-7) is walled off from everyone but u-9
--   cl-404 Zenith Pharma (with m-8) and the matter m-9 are walled off from u-3
--   m-10 is restricted to its team, u-2 and u-9
insert into firms (slug, name) values ('iyer', 'Iyer & Nair'), ('bose', 'Bose Chambers');

insert into users (firm_id, id, name, email, role, active) values
  (1, 'u-1', 'Meera Iyer', 'meera@iyer.example', 'admin', true),
  (1, 'u-2', 'Vikram Nair', 'vikram@iyer.example', 'partner', true),
  (1, 'u-3', 'Sana Qureshi', 'sana.q@iyer.example', 'associate', true),
  (1, 'u-4', 'Sana Pillai', 'sana.p@iyer.example', 'associate', true),
  (1, 'u-5', 'Farhan Ali', 'farhan@iyer.example', 'accounts', true),
  (1, 'u-6', 'Leela Menon', 'leela@iyer.example', 'viewer', true),
  (1, 'u-7', 'Gopal Das', 'gopal@iyer.example', 'guest', true),
  (1, 'u-8', 'Dev Anand', 'dev@iyer.example', 'partner', false),
  (1, 'u-9', 'Nandini Rao', 'nandini@iyer.example', 'partner', true),
  (2, 'u-1', 'Tara Bose', 'tara@bose.example', 'admin', true),
  (2, 'u-2', 'Imran Shaikh', 'imran@bose.example', 'associate', true);

insert into clients (firm_id, id, name, kind, city, email, phone) values
  (1, 'cl-100', 'Acme Corp', 'company', 'Mumbai', 'legal@acme.example', '+91 22 5550 0100'),
  (1, 'cl-101', 'Sharma & Co', 'company', 'Mumbai', null, null),
  (1, 'cl-202', 'R. Sharma', 'individual', 'Delhi', null, null),
  (1, 'cl-303', 'Sharma Textiles', 'company', 'Surat', null, null),
  (1, 'cl-404', 'Zenith Pharma Ltd', 'company', 'Pune', null, null),
  (1, 'cl-505', 'Lotus Hotels Pvt Ltd', 'company', 'Goa', null, null),
  (2, 'cl-100', 'Hooghly Jute Mills', 'company', 'Kolkata', null, null),
  (2, 'cl-101', 'Darjeeling Leaf', 'company', 'Siliguri', null, null);

insert into matters (firm_id, id, number, title, client_id, status, practice_area, court, case_number, opposing_party,
                     responsible_id, opened_on, closed_on, restricted) values
  (1, 'm-1', 'IN-2025-0001', 'Acme Corp v. Bolt Freight', 'cl-100', 'open', 'Commercial', 'Bombay High Court', 'CS/101/2025', 'Bolt Freight', 'u-2', '2025-04-10', null, false),
  (1, 'm-2', 'IN-2025-0002', 'Acme Corp trademark opposition', 'cl-100', 'open', 'Intellectual Property', 'Delhi High Court', 'CS/202/2025', 'Apex Brands', 'u-3', '2025-09-01', null, false),
  (1, 'm-3', 'IN-2026-0003', 'Acme Corp warehouse lease', 'cl-100', 'on_hold', 'Real Estate', null, null, null, 'u-4', '2026-02-16', null, false),
  (1, 'm-4', 'IN-2024-0004', 'Acme Corp v. Kiran Steel', 'cl-100', 'closed', 'Arbitration', 'Bombay High Court', 'ARB/44/2024', 'Kiran Steel', 'u-2', '2024-01-08', '2026-03-20', false),
  (1, 'm-5', 'IN-2026-0005', 'Sharma & Co tax appeal', 'cl-101', 'open', 'Tax', 'ITAT Mumbai', 'ITA/55/2026', null, 'u-2', '2026-05-04', null, false),
  (1, 'm-6', 'IN-2026-0006', 'R. Sharma v. Metro Builders', 'cl-202', 'open', 'Real Estate', 'Delhi High Court', 'WP/66/2026', 'Metro Builders', 'u-3', '2026-06-22', null, false),
  (1, 'm-7', 'IN-2026-0007', 'Sharma Textiles v. Tapti Dyes', 'cl-303', 'open', 'Commercial', 'Gujarat High Court', 'CS/77/2026', 'Tapti Dyes', 'u-9', '2026-01-12', null, false),
  (1, 'm-8', 'IN-2026-0008', 'Zenith Pharma patent suit', 'cl-404', 'open', 'Intellectual Property', 'Delhi High Court', 'CS/88/2026', 'Helix Labs', 'u-2', '2026-03-02', null, false),
  (1, 'm-9', 'IN-2026-0009', 'Lotus Hotels v. Coral Caterers', 'cl-505', 'open', 'Commercial', 'Bombay High Court', 'CS/99/2026', 'Coral Caterers', 'u-4', '2026-04-06', null, false),
  (1, 'm-10', 'IN-2026-0010', 'Project Falcon', 'cl-505', 'open', 'Corporate', null, null, null, 'u-2', '2026-07-01', null, true),
  (1, 'm-11', 'IN-2025-0011', 'Sharma & Co partnership deed', 'cl-101', 'closed', 'Corporate', null, null, null, 'u-4', '2025-06-02', '2025-12-15', false),
  (2, 'm-1', 'BC-2026-0001', 'Hooghly Jute Mills v. Port Trust', 'cl-100', 'open', 'Commercial', 'Calcutta High Court', 'CS/11/2026', 'Port Trust', 'u-1', '2026-02-02', null, false),
  (2, 'm-10', 'BC-2026-0010', 'Darjeeling Leaf estate sale', 'cl-101', 'open', 'Real Estate', null, null, null, 'u-2', '2026-05-11', null, false);

insert into matter_team (firm_id, matter_id, user_id) values
  (1, 'm-1', 'u-2'), (1, 'm-1', 'u-3'), (1, 'm-2', 'u-3'), (1, 'm-5', 'u-4'), (1, 'm-7', 'u-9'), (1, 'm-8', 'u-4'),
  (1, 'm-9', 'u-4'), (1, 'm-10', 'u-2'), (1, 'm-10', 'u-9'), (2, 'm-1', 'u-2'), (2, 'm-10', 'u-1');

insert into walls (firm_id, user_id, client_id, matter_id, reason)
  select 1, id, 'cl-303', null, 'Acts against a client' from users where firm_id = 1 and id <> 'u-9'
  union all values
    (1, 'u-3', 'cl-404', null, 'Former employer'),
    (1, 'u-3', null, 'm-9', 'Related to a witness'),
    (2, 'u-2', 'cl-101', null, 'Shareholder');

insert into hearings (firm_id, id, matter_id, date, time, purpose, counsel_id, outcome) values
  (1, 'h-1', 'm-1', '2026-07-15', '10:30', 'Arguments', 'u-2', null),
  (1, 'h-2', 'm-1', '2026-06-10', '11:00', 'Evidence', 'u-3', 'adjourned'),
  (1, 'h-3', 'm-2', '2026-07-16', '14:00', 'Admission', 'u-3', null),
  (1, 'h-4', 'm-5', '2026-07-21', null, 'Final hearing', 'u-2', null),
  (1, 'h-5', 'm-6', '2026-08-05', '10:30', 'Admission', 'u-3', null),
  (1, 'h-7', 'm-7', '2026-07-15', '12:00', 'Injunction', 'u-9', null),
  (1, 'h-8', 'm-8', '2026-07-17', '10:30', 'Arguments', 'u-4', null),
  (1, 'h-9', 'm-9', '2026-07-15', '15:00', 'Evidence', 'u-4', null),
  (1, 'h-10', 'm-10', '2026-07-22', '11:00', 'Approval', 'u-2', null),
  (2, 'h-1', 'm-1', '2026-07-15', '10:30', 'Mention', 'u-1', null);

insert into tasks (firm_id, id, matter_id, title, assignee_id, due_on, status, priority) values
  (1, 't-1', 'm-1', 'File rejoinder', 'u-3', '2026-07-10', 'open', 'high'),
  (1, 't-2', 'm-1', 'Collect certified copies', 'u-2', '2026-07-13', 'open', 'normal'),
  (1, 't-3', 'm-2', 'Draft counter-statement', 'u-3', '2026-07-20', 'open', 'normal'),
  (1, 't-4', 'm-5', 'Prepare paper book', 'u-4', '2026-06-30', 'done', 'low'),
  (1, 't-7', 'm-7', 'Inspect dye samples', 'u-9', '2026-07-14', 'open', 'normal'),
  (1, 't-8', 'm-8', 'Brief the chemist', 'u-4', '2026-07-15', 'open', 'high'),
  (1, 't-9', 'm-9', 'Summon the banquet manager', 'u-4', '2026-07-24', 'open', 'normal'),
  (1, 't-10', 'm-10', 'Review term sheet', 'u-2', '2026-07-18', 'open', 'high'),
  (2, 't-1', 'm-1', 'Serve the harbour master', 'u-2', '2026-07-10', 'open', 'normal');

insert into invoices (firm_id, id, matter_id, number, issued_on, due_on, amount, paid_amount) values
  (1, 'i-1', 'm-1', 'INV-1001', '2026-05-01', '2026-05-31', 150000.00, 50000.00),
  (1, 'i-2', 'm-4', 'INV-1002', '2026-03-20', '2026-04-19', 80000.00, 80000.00),
  (1, 'i-3', 'm-5', 'INV-1003', '2026-07-01', '2026-07-31', 45000.50, 0),
  (1, 'i-7', 'm-7', 'INV-1007', '2026-04-01', '2026-05-01', 70000.00, 0),
  (1, 'i-8', 'm-8', 'INV-1008', '2026-06-01', '2026-07-01', 200000.00, 0),
  (1, 'i-9', 'm-9', 'INV-1009', '2026-06-15', '2026-07-15', 30000.00, 30000.00),
  (1, 'i-10', 'm-10', 'INV-1010', '2026-07-10', '2026-08-09', 500000.00, 0),
  (2, 'i-1', 'm-1', 'BC-501', '2026-06-01', '2026-07-01', 12000.00, 0);

insert into notes (firm_id, id, matter_id, author_id, written_on, body) values
  (1, 'n-1', 'm-1', 'u-2', '2026-07-08', 'Client is open to a settlement above twelve lakh.'),
  (1, 'n-2', 'm-5', 'u-4', '2026-07-02', 'Limitation runs out in September.'),
  (1, 'n-7', 'm-7', 'u-9', '2026-07-06', 'Settlement talks stalled over the indigo shipment.'),
  (1, 'n-8', 'm-8', 'u-4', '2026-07-09', 'Prior art found in a Swiss journal.'),
  (1, 'n-9', 'm-9', 'u-4', '2026-07-13', 'The caterer disputes the headcount.'),
  (1, 'n-10', 'm-10', 'u-2', '2026-07-14', 'The takeover is to be announced in August.'),
  (2, 'n-1', 'm-1', 'u-1', '2026-07-07', 'Demurrage settlement was refused.');
